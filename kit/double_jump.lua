-- A second jump, made by pressing jump again in the air.
--
--   local double_jump = require "kit.double_jump"
--   double_jump.add { members = { "bee" } }
--
-- Files call the ability `double_jump`. With `jumps = 2` there are two jumps in the air.

local double_jump = {}

---@class kit.DoubleJump
---@field name? string What files call it.
---@field title? string
---@field hint? string
---@field members? string[] Who has it, as well as the members that list it.
---@field jumps? integer How many it allows before the leader lands.
---@field speed? number The upward speed that each leaves at.

---@param options? kit.DoubleJump
function double_jump.add(options)
  options = options or {}
  trefoil.check_keys(options, { "name", "title", "hint", "members", "jumps", "speed" })
  trefoil.ability {
    name = options.name or "double_jump",
    title = options.title or "Double jump",
    hint = options.hint or "Press in the air to jump again.",
    members = options.members,
    gesture = "air_jump",
    air_uses = options.jumps or 1,
    look = "air_puff",
    -- It lasts for as long as its puff is seen, and the next press can cut that short.
    ticks = 16,
    passive = true,
    start = function(self)
      self:place(trefoil.leader:position())
      trefoil.leader.rise = options.speed or 12
      trefoil.sound "hop"
    end,
  }
end

return double_jump
