-- Brings an enemy back, some time after each time that it is beaten.
--
--   require "kit.enemy_spawner"
--
--   {type: enemy, name: slug, at: [8, 0, 0], battle: [slug]}
--   {type: enemy_spawner, name: burrow, at: [8, 0, 2], enemy: slug, delay: 300, spread: [1, 0, 1]}
--
-- The enemy comes out at the spawner, but never on top of the leader. Its `on_active` runs each time that it is beaten.

local CLEARANCE = 2 -- how far the leader must be from where the enemy may come out

---@param most number
---@return number
local function within(most) return most == 0 and 0 or (math.random() * 2 - 1) * most end

trefoil.object {
  name = "enemy_spawner",
  doc = "Brings an enemy back after it is beaten.",
  look = "mound",
  props = {
    enemy = { kind = "object", required = true, doc = "The enemy, by its name in this room." },
    delay = { initial = 300, min = 0, max = 36000, doc = "The ticks until it comes back." },
    spread = { kind = "point", doc = "How far from `at` it may come out, on each axis." },
    ["while"] = { kind = "condition", initial = true, doc = "The time passes only while this holds." },
  },
  state = { waited = { initial = 0, mark = "timer" } },
  update = function(self)
    if not (self.enemy.removed and self["while"]) then return self:sleep() end
    if trefoil.in_event() then return end
    self.waited = math.min(self.waited + 1, self.delay)
    if self.waited < self.delay then return end
    local spread, x, y, z = self.spread, self:position()
    if self:distance() < CLEARANCE + math.max(spread.x, spread.z) then return end
    x, y, z = x + within(spread.x), y + within(spread.y) + 0.5, z + within(spread.z)
    self.enemy:restore(x, y, z)
    self.waited = 0
    trefoil.sound "summon"
    trefoil.particles("dust", x, y, z)
  end,
}
