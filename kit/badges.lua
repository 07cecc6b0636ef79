-- Badges that matter in the field. Each call gives a power to an item that the game has, for as long as it is worn.
--
--   local badges = require "kit.badges"
--   badges.swift { item = "boots", percent = 130 }           -- the leader walks faster
--   badges.quiet { item = "slippers", percent = 50 }         -- creatures see less far
--   badges.eager { item = "spurs" }                          -- the party always strikes first
--   badges.bully { item = "crown", beats = { "slug" } }      -- a touch beats these, with no battle and no spoils
--   badges.detector { item = "bell", finds = { "dig_spot" } } -- it rings in a room that still hides one of these

local badges = {}

---@param badge { item: string, percent: integer? }
function badges.swift(badge)
  trefoil.check_keys(badge, { "item", "percent" })
  trefoil.overworld {
    pace = function(percent)
      if trefoil.worn(badge.item) > 0 then return percent * (badge.percent or 130) // 100 end
    end,
  }
end

---@param badge { item: string, percent: integer? }
function badges.quiet(badge)
  trefoil.check_keys(badge, { "item", "percent" })
  trefoil.overworld {
    sight = function(percent)
      if trefoil.worn(badge.item) > 0 then return percent * (badge.percent or 50) // 100 end
    end,
  }
end

---Of two badges that both decide a meeting, the one that was set up later wins.
---@param badge { item: string }
function badges.eager(badge)
  trefoil.check_keys(badge, { "item" })
  trefoil.overworld {
    meet = function()
      if trefoil.worn(badge.item) > 0 then return "first_strike" end
    end,
  }
end

---@param badge { item: string, beats: string[] }
function badges.bully(badge)
  trefoil.check_keys(badge, { "item", "beats" })
  local weak = {}
  for _, name in ipairs(badge.beats) do
    weak[name] = true
  end
  trefoil.overworld {
    meet = function(_, foes)
      if trefoil.worn(badge.item) == 0 or #foes == 0 then return end
      for _, name in ipairs(foes) do
        if not weak[name] then return end
      end
      return "win"
    end,
  }
end

---@param badge { item: string, finds: string[]?, steps: table? }
function badges.detector(badge)
  trefoil.check_keys(badge, { "item", "finds", "steps" })
  local ring = trefoil.steps(badge.steps or { { wait = 20 }, { sound = "beep" }, { emote = "alert", ticks = 40 } })
  trefoil.overworld {
    enter = function()
      if trefoil.worn(badge.item) == 0 then return end
      for _, type in ipairs(badge.finds or { "dig_spot" }) do
        for _, object in ipairs(trefoil.find_all(type)) do
          if not object.active then return ring end
        end
      end
    end,
  }
end

return badges
