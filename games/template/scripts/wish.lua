-- A step of this game's own. Dot uses it in rooms/meadow.yarn, as <<wish 3>>.
trefoil.step {
  name = "wish",
  doc = "Gives the party this many berries, one at a time.",
  ---@param count integer
  run = function(count)
    for _ = 1, count do
      trefoil.flags.berries = trefoil.flags.berries + 1
      trefoil.sound("got")
      trefoil.wait(10)
    end
  end,
}
