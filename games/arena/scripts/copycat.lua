local rules = require("rules")

trefoil.move {
  name = "as_beetle",
  run = function(user, target)
    if trefoil.chance(rules.if_hard(30, 20)) then target:inflict("taunted", { turns = 2, sure = true }) end
    user:use(trefoil.pick { gore = 2, undermine = 2, pebble = 2, stampede = 1 })
  end,
}

trefoil.move {
  name = "as_shroud",
  run = function(user)
    user:use(trefoil.pick({ "swoop", rules.by_mode("cling"), rules.by_mode("cold_wind") }, { 2, 2, 1 }))
  end,
}

trefoil.move {
  name = "pips", delivery = "throw", missile = "berry", windup = 50, inflicts = { "poison" }, turns = 2,
  run = function(user)
    -- It shakes out 3 to 5, of which every other one finds a mark.
    for _ = 1, (trefoil.pick { 3, 4, 5 } + 1) // 2 do user:throw(user:pick_foe()) end
  end,
}

trefoil.move {
  name = "briar", delivery = "cast", missile = "bramble", windup = 45, power = 1,
  run = function(user, target)
    user:hit(target)
    if trefoil.flags.hard and trefoil.chance(50) then user:hit(target, user:stat("attack")) end
  end,
}
