-- Gliding: press jump in the air and hold it, and the party sinks slowly under a dandelion.
--
--   local glide = require "kit.glide"
--   glide.add { members = { "moth" }, partner = true }
--
-- Files call the ability `glide`. A double jump comes first, and the glide takes the press after it.

local glide = {}

---@class kit.Glide
---@field name? string What files call it.
---@field title? string
---@field hint? string
---@field members? string[] Who has it, as well as the members that list it.
---@field partner? boolean Whether they can use it from anywhere in the line.
---@field look? string What its user holds.
---@field sink? number How fast the party sinks, in units a second.
---@field speed? number How fast it travels, against a walk.
---@field ticks? integer The longest that one glide lasts.

---@param options? kit.Glide
function glide.add(options)
  options = options or {}
  trefoil.check_keys(options, { "name", "title", "hint", "members", "partner", "look", "sink", "speed", "ticks" })
  local leader = trefoil.leader
  trefoil.ability {
    name = options.name or "glide",
    title = options.title or "Glide",
    hint = options.hint or "Press in the air, and hold to drift down.",
    members = options.members,
    partner = options.partner,
    gesture = "air_jump",
    look = options.look or "parasol",
    ticks = options.ticks,
    -- A limit on its length would mean little if it could be begun again.
    air_uses = options.ticks and 1 or nil,
    gathers = true,
    start = function()
      leader.fall_speed = options.sink or 1.5
      leader.speed = options.speed or 1.1
      trefoil.sound "fly"
    end,
    update = function(self)
      if leader.grounded or not self:held "jump" then
        self:finish()
      end
    end,
  }
end

return glide
