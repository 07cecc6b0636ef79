local quests = require "kit.quests"

quests.add {
  name = "parcel", title = "Special delivery", description = "Take a parcel to the cricket, who is by the gate.",
  ready = function() return trefoil.flags.parcel_delivered end,
  reward = { { berries = 5 } },
}

quests.add {
  name = "sweets", title = "A sweet tooth", description = "Bring a honey drop to the board. The shop sells them.",
  ready = function() return trefoil.item("honey") > 0 end,
  reward = { { take = "honey" }, { berries = 10 } },
}
