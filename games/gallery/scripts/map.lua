local map = require "kit.map"

map.add { name = "camp", title = "Camp", detail = "The start.", x = 300, y = 440, look = "mushroom", room = "map" }
map.add {
  name = "summit",
  title = "The Summit",
  detail = "Too steep to climb.",
  x = 660,
  y = 320,
  look = "pine",
  room = "map",
  entrance = "summit",
  roads = { "camp" },
}
map.add { name = "hall", title = "The Hall of Doors", x = 980, y = 200, entrance = "map", roads = { "summit" } }
map.page()
