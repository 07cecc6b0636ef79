local pause = trefoil.steps { wait = 1 }

trefoil.status { name = "burn", take = function(self, hit) hit.weak, hit.amount = self.tags.harmful, self.turns end }

trefoil.move {
  name = "lunge", windup = 2,
  run = function(user, target, move)
    local battle, own = trefoil.battle, user:status("burn") or user:statuses()[1]
    print(move.name, move.tags.fire, user.tags.air, user:stat("attack"), user:has("harmful"), user:wears("tea"))
    print(user:front_foe(), #user:parts(), #user:fallen_allies(), user:can_reach(target), user:resistance("sleep"))
    print(battle.turn, #battle:party(), #battle:enemies(), own.name, own.source, trefoil.pick { a = 1, b = 2 })
    trefoil.give("tea", 2)
    print(trefoil.take("tea"), #trefoil.items())
    battle.points, battle.xp, own.stacks = 1, 2, 3
    user.hp, user.max_hp, user.look, user.position = 5, 6, "bee", "air"
    target:set_resistance("poison", 50)
    target:study()
    trefoil.shake()
    trefoil.effect("spark", target)
    user:approach(target, 2)
    user:retreat(2)
    user:run(pause)
    user:say("Hello")
    user:emote("alert")
    if battle.turn > 1 then battle:finish("won") end
  end,
}
