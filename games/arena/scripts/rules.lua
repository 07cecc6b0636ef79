-- What several enemies share.
local rules = {}

---The first value in hard mode, and otherwise the second.
---@generic T
---@param hard T
---@param normal T
---@return T
function rules.if_hard(hard, normal)
  return trefoil.flags.hard and hard or normal
end

---@param fighter trefoil.Fighter
---@return number
function rules.percent(fighter)
  return 100 * fighter.hp / fighter.max_hp
end

---The name of a move that has a second form for hard mode.
---@param name string
---@return string
function rules.by_mode(name)
  return rules.if_hard(name .. "_hard", name)
end

return rules
