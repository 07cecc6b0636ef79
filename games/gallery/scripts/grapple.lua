local grapple = require "kit.grapple"

grapple.add { members = { "bee", "beetle", "moth" } }
