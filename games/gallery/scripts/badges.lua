local badges = require "kit.badges"

badges.bully { item = "crown_badge", beats = { "slug" } }
badges.swift { item = "swift_badge", percent = 130 }
