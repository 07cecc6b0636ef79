require "kit.disguise"
