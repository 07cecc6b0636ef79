require "kit.roam"
