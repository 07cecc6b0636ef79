-- A grappling hook: tap the ability input to throw it. If it catches a post, it pulls the party there in a level line.
--
--   local grapple = require "kit.grapple"
--   grapple.add { members = { "bee" }, range = 10 }
--
-- Files call the ability `grapple`, and place posts like this:
--
--   {type: grapple_post, name: post, at: [9, 0, 0]}
--
-- The hook strikes with the tag `hook`, so it fetches an item or hits a switch that has `answers_to: [hook]`.

local grapple = {}

local HAND = 0.9 -- how high above the feet it flies
local THROW, PULL = 0.5, 18 -- the hook's units a tick, and the party's units a second
local VEERS = { 0, 0.1, -0.1, 0.2, -0.2, 0.3, -0.3 } -- how far to each side it looks for a post

trefoil.object {
  name = "grapple_post",
  doc = "The grappling hook catches it, and pulls the party to it.",
  look = "grapple_post",
  size = { 0.9, 2.2, 0.9 },
  solid = true,
}

---@param hit trefoil.RayHit?
---@return boolean
local function is_post(hit)
  return hit ~= nil and hit.object ~= nil and hit.object.type == "grapple_post"
end

---@class kit.Grapple
---@field name? string What files call it.
---@field title? string
---@field hint? string
---@field members? string[] Who has it, as well as the members that list it.
---@field partner? boolean Whether they can use it from anywhere in the line.
---@field look? string The hook, which is drawn pointing right.
---@field tags? string[] What it strikes with.
---@field range? number How far it goes.

---@param options? kit.Grapple
function grapple.add(options)
  options = options or {}
  trefoil.check_keys(options, { "name", "title", "hint", "members", "partner", "look", "tags", "range" })
  local leader = trefoil.leader
  local tags = options.tags or { "hook" }
  local range = options.range or 10
  local style = { held = true, tip = options.look or "grapnel" }
  trefoil.ability {
    name = options.name or "grapple",
    title = options.title or "Grappling hook",
    hint = options.hint or "Tap to throw the hook at a post.",
    members = options.members,
    partner = options.partner,
    clip = "toss",
    stands = true,
    gathers = true,
    strikes_with = tags,
    reach = range,
    state = { phase = { initial = "out", choices = { "out", "pull", "back" } }, length = 0.0 },
    -- Keys give only eight directions, so the leader turns to a post that is nearly ahead.
    start = function()
      local x, y, z = leader:position()
      local dx, _, dz = leader:heading()
      for _, veer in ipairs(VEERS) do
        if is_post(trefoil.ray(x, y + HAND, z, dx + dz * veer, 0, dz - dx * veer, range)) then
          leader:face(x + dx + dz * veer, z + dz - dx * veer)
          break
        end
      end
      trefoil.sound "grapple"
    end,
    update = function(self)
      local x, y, z = leader:position()
      local dx, _, dz = leader:heading()
      y = y + HAND
      if self.phase == "out" then
        local hit = trefoil.ray(x, y, z, dx, 0, dz, self.length + THROW)
        self.length = hit and hit.distance or self.length + THROW
        local struck = trefoil.strike { tags = tags, ahead = self.length, width = 0.8, height = 2, length = 0.6 }
        if is_post(hit) then
          self.phase = "pull"
          trefoil.sound "grapple_catch"
          trefoil.particles("spark", x + dx * self.length, y, z + dz * self.length, { count = 6, size = 0.4 })
        elseif hit or struck or self.length >= range then
          self.phase = "back"
          trefoil.sound(hit and "clank" or "catch")
        end
      elseif self.phase == "pull" then
        leader:drive(dx * PULL, 0, dz * PULL)
        self.length = self.length - PULL / 60
      else
        self.length = self.length - 2 * THROW
      end
      if self.phase ~= "out" and (self.length < 0.8 or leader.blocked) then
        self:finish()
      else
        -- While it pulls, the leader has yet to make this tick's move.
        local tip = self.length + (self.phase == "pull" and PULL / 60 or 0)
        trefoil.rope(x + dx * 0.4, y, z + dz * 0.4, x + dx * tip, y, z + dz * tip, style)
      end
    end,
  }
end

return grapple
