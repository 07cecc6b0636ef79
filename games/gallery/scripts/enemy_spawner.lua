require "kit.enemy_spawner"
