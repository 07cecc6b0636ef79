trefoil.object {
  name = "mint",
  size = { 1, 2, 1 },
  moves = true,
  watches = true,
  props = { pace = 0.25 },
  state = { n = 0, heat = { initial = 1.5, min = 0, max = 9, mark = "timer" }, warm = false },
  start = function(self) self.warm = true end,
  update = function(self)
    local x, y, z = self:position()
    self:move(x + self.pace, y, z)
    self.n = self.n + trefoil.flags.pace
    self.solid = self.n > 20
    if self.n > 40 then self:sleep() end
  end,
  touch = function(self, entered) self.active = entered and not trefoil.in_event() end,
  strike = function(self, tags) trefoil.sound(self.name) return tags.horn end,
  interact = function() trefoil.start("chime") end,
}
