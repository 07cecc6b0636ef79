trefoil.command {
  name = "knack",
  advice = "Now!",
  props = { ticks = 20 },
  state = { taps = 0 },
  update = function(self)
    self:prompt("jump", self.age / self.ticks)
    if self:pressed("jump") or self:held("up") then self.taps = self.taps + 1 end
    if self:window(5, self.ticks) > 0 then return self.taps > 0 end
  end,
}
