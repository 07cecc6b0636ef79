local hammer = require "kit.hammer"

hammer.add { members = { "bee", "beetle", "moth" } }
