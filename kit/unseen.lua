-- Turning unseen: while the ability button is held, the party fades, and creatures do not notice it.
--
--   local unseen = require "kit.unseen"
--   unseen.add { members = { "moth" }, ticks = 300 }
--
-- Files call the ability `unseen`. A script's own creature asks `trefoil.leader.visible`.

local unseen = {}

local WARNING_TICKS = 60 -- before it runs out, in which it ticks

---@class kit.Unseen
---@field name? string What files call it.
---@field title? string
---@field hint? string
---@field members? string[] Who has it, as well as the members that list it.
---@field partner? boolean Whether they can use it from anywhere in the line.
---@field speed? number How fast the party creeps, against a walk. With 0 it has to stand still.
---@field ticks? integer The longest that it lasts.

---@param options? kit.Unseen
function unseen.add(options)
  options = options or {}
  trefoil.check_keys(options, { "name", "title", "hint", "members", "partner", "speed", "ticks" })
  local leader = trefoil.leader
  trefoil.ability {
    name = options.name or "unseen",
    title = options.title or "Unseen",
    hint = options.hint or "Hold to creep past unnoticed.",
    members = options.members,
    partner = options.partner,
    gesture = "hold",
    look = "shimmer",
    ticks = options.ticks,
    gathers = true,
    refuse = function()
      return not leader.grounded and "airborne" or nil
    end,
    start = function()
      leader.visible = false
      leader.speed = options.speed or 0.6
      trefoil.sound "vanish"
    end,
    update = function(self)
      local left = options.ticks and options.ticks - self.age
      if left and left > 0 and left <= WARNING_TICKS and left % 20 == 0 then
        trefoil.sound "tick"
      end
    end,
  }
end

return unseen
