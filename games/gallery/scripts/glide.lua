local glide = require "kit.glide"

glide.add { members = { "bee", "beetle", "moth" } }
