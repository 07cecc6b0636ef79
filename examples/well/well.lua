local ripple = trefoil.steps({ say = "The water ripples. Wish again." })
local glitter = trefoil.steps({ say = "The well glitters." })

trefoil.object({
  name = "well",
  doc = "It turns active after some wishes.",
  look = "switch",
  solid = true,
  props = { wishes = 3 },
  state = { heard = 0 },
  ---@param self trefoil.Object
  interact = function(self)
    self.heard = math.min(self.heard + 1, self.wishes)
    self.active = self.heard == self.wishes
    if not self.active then
      trefoil.start(ripple)
    end
  end,
})

trefoil.step({
  name = "wish",
  doc = "Gives berries one by one, and then opens the gate.",
  ---@param berries integer
  run = function(berries)
    for _ = 1, berries do
      trefoil.flags.berries = trefoil.flags.berries + 1
      trefoil.wait(6)
    end
    trefoil.run(glitter)
    trefoil.flags.granted = true
  end,
})
