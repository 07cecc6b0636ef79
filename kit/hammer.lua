-- A hammer: tap the ability input to bring it down in front of the leader.
--
--   local hammer = require "kit.hammer"
--   hammer.add { members = { "beetle" } }
--
-- Files call the ability `hammer`. It strikes with the tag `hammer`, so a room says what it works on:
--
--   {type: breakable_rock, name: boulder, at: [5, 0, 0], answers_to: [hammer]}
--
-- With `tags = { "hammer", "horn" }` it also does all that the horn does.

local hammer = {}

local BLOW, TICKS = 10, 26 -- in which tick the head lands, and how long the swing lasts

---@class kit.Hammer
---@field name? string What files call it.
---@field title? string
---@field hint? string
---@field members? string[] Who has it, as well as the members that list it.
---@field partner? boolean Whether they can use it from anywhere in the line.
---@field look? string What its user holds. Both play the clip `hammer`, if they have it.
---@field tags? string[] What it strikes with.
---@field reach? number How far ahead it strikes.

---@param options? kit.Hammer
function hammer.add(options)
  options = options or {}
  trefoil.check_keys(options, { "name", "title", "hint", "members", "partner", "look", "tags", "reach" })
  local leader = trefoil.leader
  local tags = options.tags or { "hammer" }
  local reach = options.reach or 2.5
  trefoil.ability {
    name = options.name or "hammer",
    title = options.title or "Hammer",
    hint = options.hint or "Tap to swing the hammer.",
    members = options.members,
    partner = options.partner,
    look = options.look or "hammer",
    clip = "hammer",
    stands = true,
    ticks = TICKS,
    strikes_with = tags,
    reach = reach,
    start = function()
      trefoil.sound "hammer_swing"
    end,
    update = function(self)
      if self.age == BLOW then
        trefoil.strike { tags = tags, ahead = reach / 2, length = reach, width = 1.8, height = 2, stops = true }
        trefoil.sound "hammer"
        local x, y, z = leader:position()
        local dx, _, dz = leader:heading()
        x, z = x + dx * reach * 0.75, z + dz * reach * 0.75
        trefoil.particles("dust", x, y + 0.1, z, { motion = "ring", count = 8, spread = 0.6 })
        trefoil.particles("star", x, y + 0.4, z, { count = 4, size = 0.4 })
      end
    end,
  }
end

return hammer
