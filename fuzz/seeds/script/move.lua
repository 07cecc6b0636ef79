local tap = trefoil.prompt { type = "press_key" }

trefoil.move { name = "jab", damage = 1, windup = 5 }

trefoil.move {
  name = "lunge", windup = 5,
  when = function(user) return user.hp > 0 end,
  weight = function(user) return user.place end,
  run = function(user, target)
    trefoil.camera(user, 2)
    user:leap(target, 4)
    local blow = user:hit(user:foes(), 1, { "fire", inflicts = "sleep", chance = 20 })
    if blow.blocked or trefoil.chance(50) then user:use("jab") else user:command(tap, target) end
    user:throw(user:pick_foe())
    user:delay("jab", 1, target)
    user:queue("jab")
    user:show(trefoil.take_any_item() or "Nothing")
    local friend = trefoil.battle:summon("bat")
    if friend then friend:become("rat") friend.position = "air" else user:flee() end
  end,
}
