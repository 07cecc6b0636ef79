local bomb = require "kit.bomb"

bomb.add { members = { "bee", "beetle", "moth" }, pierces = true }
