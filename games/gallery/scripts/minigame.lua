local minigame = require "kit.minigame"

minigame.add { name = "harvest", title = "Berry Dash", seconds = 6, picture = "berry" }
