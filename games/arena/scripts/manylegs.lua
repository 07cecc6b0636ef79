local rules = require("rules")

trefoil.fighter_state { burrow_left = 0, coiled = false, duelling = false }

trefoil.status {
  name = "unyielding",
  take = function(self, hit) hit.amount = math.min(hit.amount, math.max(self.holder.hp - 10, 0)) end,
}
trefoil.status { name = "frenzy", title = "Frenzy", announcement = "Faster!", icon = "clock", extra_turns = 1 }
trefoil.status {
  name = "alone", title = "On his own", icon = "lock", forbids = { "item" },
  allies = { healed = function(_, ally) ally.hp = 0 end }, -- nobody is revived
}

trefoil.move { name = "maul", power = 1, windup = 45 }
trefoil.move { name = "rampage", target = "all_foes", power = -1, windup = 60 }

trefoil.move {
  name = "sup", windup = 40,
  run = function(user, target)
    user:approach(target)
    local dealt = user:hit(target).amount
    if dealt > 0 then user:heal(math.max(dealt // 2, 1)) end
  end,
}

trefoil.move {
  name = "erupt", power = 1, windup = 40,
  run = function(user, target)
    user:approach(target)
    user:heal(user:hit(target).amount // 2)
    user:retreat()
    user.burrow_left = user.burrow_left - 1
    if user.burrow_left == 0 then user.position = "ground" end
  end,
}

---@param fighter trefoil.Fighter
---@param status trefoil.StatusName
local function for_good(fighter, status)
  fighter:inflict(status, { sure = true })
  fighter:status(status).turns = 0
end

trefoil.move {
  name = "duel",
  run = function(user)
    user:cure("any")
    user:status("unyielding"):remove()
    user.duelling, user.coiled, user.position = true, false, "ground"
    user:say("One of you will do. The rest can sleep.")
    trefoil.shake(2)
    for _, member in ipairs(trefoil.battle:party()) do
      member:cure("any")
      if member.name == "bram" then
        member:revive(1)
        member:heal(member.max_hp)
        for_good(member, "attack_up")
        member:inflict("alone", { sure = true })
      else
        member.hp = 0
      end
    end
    for_good(user, "attack_down")
    user.turns = 0
  end,
}

---Returns whether its attack went up.
---@param user trefoil.Fighter
---@return boolean
local function work_up(user)
  local roused = rules.percent(user) <= 65 and not user:has("attack_up") and trefoil.chance(rules.if_hard(60, 50))
  if roused then user:inflict("attack_up", { turns = 3, sure = true }) end
  if rules.percent(user) <= 35 and not user:has("frenzy") and not user.duelling then user:inflict("frenzy") end
  return roused
end

trefoil.move {
  name = "writhe",
  run = function(user)
    if user.hp <= 10 and not user.duelling then return user:use("duel") end
    if user.position == "underground" then return user:use("erupt") end
    if user.coiled then
      user.coiled = false
      return user:use("rampage")
    end
    local move, roused
    repeat
      roused = work_up(user) or roused
      move = trefoil.pick(user.duelling and { "sup", "maul" } or { sup = 2, maul = 3, reek = 2, dig = 2, coil = 4 })
    until move ~= "coil" or (rules.percent(user) <= 60 and not roused and user.turns == 0)
    if move == "dig" then
      user.position, user.burrow_left = "underground", 3
      user.turns = user.turns + rules.if_hard(1, 0)
    elseif move == "coil" then
      user.coiled = true
      user:inflict("charge", { stacks = 3, sure = true })
    else
      user:use(move == "reek" and rules.by_mode("fumes") or move)
    end
  end,
}
