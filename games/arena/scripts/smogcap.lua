local mash = trefoil.prompt { type = "tapping_key", timer = 165 }
local hard_mash = trefoil.prompt { type = "tapping_key", timer = 165, drain = 1.25 }

trefoil.move {
  name = "smog", target = "all_foes", delivery = "cast", missile = "spore",
  power = -2, inflicts = { "numb" }, turns = 2,
  run = function(user)
    local _, score = user:command(trefoil.flags.hard and hard_mash or mash)
    user:hit(user:foes(), nil, { blocked = score >= 90 })
    local others = user:allies()
    for _, other in ipairs(others) do
      if other.tags.fungus then
        other:heal(math.min((other.max_hp + 4) // 5, 5), user)
      else
        other:hurt(math.min(1, other.hp - 1))
        other:inflict("numb", { turns = 2 })
      end
    end
    local sprout = #others == 0 and trefoil.battle:summon("sporeling")
    if sprout and trefoil.flags.hard then sprout.turns = 1 end
  end,
}
