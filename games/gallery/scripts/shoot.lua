require "kit.shoot"
