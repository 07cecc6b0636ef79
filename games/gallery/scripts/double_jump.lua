local double_jump = require "kit.double_jump"

double_jump.add { members = { "bee", "beetle", "moth" } }
