local rules = require("rules")

trefoil.fighter_state { landed_in = 0 }

trefoil.status {
  name = "dangling", title = "Dangling", icon = "web", position = "air", turns = 2, ends = "turn_start",
  broken_by = { "ground" },
  lost = function(self)
    if trefoil.battle.enemies_turn then self.holder.landed_in = trefoil.battle.turn end
  end,
}

trefoil.move { name = "nip", windup = 40 }
trefoil.move { name = "climb", target = "self", delivery = "cast", inflicts = { "dangling" } }
trefoil.move { name = "venom", delivery = "throw", missile = "spore", windup = 57, inflicts = { "poison" }, turns = 2 }

trefoil.move {
  name = "dangle",
  run = function(user)
    local hurt = user.hp < user.max_hp // 2
    if user:has("dangling") then
      for _ = 1, hurt and 2 or 1 do user:use("venom") end
      return
    end
    local weights = hurt and { 1, 1, 1 } or { 1, 1, 0 }
    if user.landed_in == trefoil.battle.turn then weights = hurt and { 8, 0, 7 } or { 4, 0, 1 } end
    user:use(trefoil.pick({ "nip", "climb", rules.by_mode("fumes") }, weights))
  end,
}
