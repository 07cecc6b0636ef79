require "kit.hunt"
