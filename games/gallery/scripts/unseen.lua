local unseen = require "kit.unseen"

unseen.add { members = { "moth" }, partner = true, ticks = 420 }

trefoil.object {
  name = "lookout",
  doc = "It is active if the party was unseen when it was last inside.",
  touch = function(self)
    self.active = not trefoil.leader.visible
  end,
}
