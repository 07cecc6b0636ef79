local game = trefoil.state {
  wishes = 0, luck = 0.5, rung = false, mood = { initial = "calm", choices = { "calm", "cross" } },
}
local granted = trefoil.steps { { say = "It glitters." } }

trefoil.step {
  name = "wish",
  props = { pause = 5 },
  run = function(berries, props)
    game.wishes = game.wishes + 1
    trefoil.wait(props.pause + math.random(10))
    trefoil.flags.berries = trefoil.flags.berries + berries
    game.luck = game.luck + 0.25
    trefoil.run(granted)
    game.mood = game.wishes % 3 == 0 and "cross" or "calm"
  end,
}

trefoil.func { name = "lucky", run = function(least) return game.wishes >= least and game.mood == "calm" end }

trefoil.object {
  name = "gong",
  look = "switch",
  props = { rings = 1 },
  state = { left = 0, struck = 0 },
  interact = function(self)
    self.left = self.rings
    game.rung = true
    trefoil.start("next_bout")
  end,
  strike = function(self) self.struck = self.struck + 1 end,
  update = function(self)
    if self.left == 0 then return self:sleep() end
    self.left = self.left - 1
    trefoil.flags.chimes = trefoil.flags.chimes + 1
  end,
}

trefoil.command {
  name = "beat",
  advice = "Press when the bar is full!",
  props = { ticks = 30 },
  state = { tries = 0 },
  update = function(self)
    self:prompt("jump", self.age / self.ticks)
    local off = self:window(self.ticks - 8, self.ticks + 8)
    if self:pressed("jump") then
      self.tries = self.tries + 1
      if off == 0 or self.tries == 2 then return off == 0 end
    end
    if off > 0 then return false end
  end,
}
