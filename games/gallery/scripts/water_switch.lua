require "kit.water_switch"
