trefoil.move { name = "whirl", power = 0 }
trefoil.move { name = "spit", delivery = "throw", missile = "spore", inflicts = { "poison" }, turns = 2 }

trefoil.move {
  name = "flit",
  run = function(user, target)
    user:use(trefoil.chance(trefoil.flags.hard and 50 or 67) and "whirl" or "spit", target)
    user.position = trefoil.pick { "ground", "air" }
  end,
}
