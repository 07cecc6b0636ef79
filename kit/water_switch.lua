-- Water that a switch, or any other condition, raises and lowers.
--
--   require "kit.water_switch"
--
--   {type: switch, name: sluice, at: [2, 0, 2], mode: toggle}
--   {type: tide, name: pool, at: [10, -6, 0], size: [8, 4, 8], rise: 3, high: sluice}
--
-- `at` is where the water lies when it is low. It sends the leader back as `water` does, but it takes no floes and no
-- submarine. For a raft, add a `platform` that `follows` the same switch.

---@param self trefoil.Object
---@param level integer
local function set_level(self, level)
  local part, x, y, z = level / self.ticks, self:home()
  self:move(x, y + self.rise * part * part * (3 - 2 * part), z)
  self.level, self.active = level, level == self.ticks
end

trefoil.object {
  name = "tide",
  doc = "Water that rises while a condition holds. It is active when it is full.",
  texture = "water",
  liquid = true,
  hazard = true,
  size = { 8, 2, 8 },
  moves = true,
  props = {
    high = { kind = "condition", required = true, doc = "It rises while this holds, and sinks when it does not." },
    rise = { initial = 2.0, doc = "By how many units." },
    ticks = { initial = 90, min = 1, max = 36000, doc = "How long that takes." },
  },
  state = { level = 0 },
  start = function(self) set_level(self, self.high and self.ticks or 0) end,
  update = function(self)
    local target = self.high and self.ticks or 0
    if self.level == target then return self:sleep() end
    if self.level == self.ticks - target then trefoil.sound(self.high and "surface" or "dive") end
    set_level(self, self.level + (self.level < target and 1 or -1))
  end,
  touch = function() trefoil.send_back(true) end,
}
