trefoil.fighter_state { reloading = 0 }

local MINES = { blast_mine = 1, sleep_mine = 1, numb_mine = 1, frost_mine = 1, poison_mine = 1, ink_mine = 2 }

trefoil.move { name = "gaff", windup = 35, inflicts = { "inked" }, turns = 3 }
trefoil.move { name = "lunge", windup = 19, inflicts = { "inked" }, turns = 3 }

trefoil.move {
  name = "angle",
  run = function(user, target)
    local move = user:has("inked") and "gaff" or trefoil.pick { gaff = 3, lunge = 3, mine = 5 }
    if move == "mine" and user.reloading == 0 then
      user:approach()
      user:delay(trefoil.pick(MINES), 1, target)
      user.reloading = 2
      if trefoil.flags.hard then user:use("lunge") end
    else
      user:use(move == "mine" and "lunge" or move, target)
    end
    user.reloading = math.max(user.reloading - 1, 0)
  end,
}
