require "kit.battle_set"
