local unseen = require "kit.unseen"

unseen.add { members = { "moth" }, partner = true, ticks = 420 }
