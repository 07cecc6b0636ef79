local credits = require "kit.credits"

credits.add { heading = "The Trefoil Gallery", size = 64 }
credits.add { heading = "Boomerang", names = { "Bee" }, look = "bee" }
credits.add { heading = "Heavy lifting", names = { "Beetle" }, look = "beetle" }
credits.add { heading = "Ice", names = { "Moth" }, look = "moth" }
credits.add { heading = "With", names = { "Cricket", "Ladybird", "The Weaver" } }
credits.add { heading = "Thank you for playing", size = 48 }
