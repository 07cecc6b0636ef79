local state = trefoil.state { wishes = 0, mood = { initial = "calm", choices = { "calm", "cross" } } }
local gift = trefoil.steps { { give = "tea" }, { wait = 1 } }

trefoil.step {
  name = "wish",
  props = { times = 2 },
  run = function(value, props)
    for i = 1, props.times do
      state.wishes = state.wishes + math.random(i)
      trefoil.wait(i)
    end
    state.mood = "cross"
    trefoil.flags.lit = trefoil.item("tea") > 0
    trefoil.run(gift)
    trefoil.run("chime")
    print(value, trefoil.party()[1], trefoil.position())
  end,
}

trefoil.func {
  name = "luck",
  run = function(n) return n + state.wishes + (trefoil.find("lever").active and 1 or 0) end,
}
