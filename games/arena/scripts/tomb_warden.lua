local rules = require("rules")

trefoil.fighter_state { icy = false, season = 2, resting = 0, mended = false }

trefoil.move { name = "orb", delivery = "throw", missile = "sparkles", windup = 50 }
trefoil.move { name = "orb_hard", title = "Orb", delivery = "throw", missile = "sparkles", windup = 40, power = -1 }
trefoil.move { name = "rime", delivery = "cast", missile = "icicle", windup = 80, inflicts = { "freeze" }, turns = 2 }
trefoil.move {
  name = "hail", target = "all_foes", delivery = "cast", missile = "icicle", windup = 80,
  power = 1, inflicts = { "freeze" }, turns = 2,
}

---@param user trefoil.Fighter
local function light_attack(user)
  if user.icy then return user:use("rime") end
  for _ = 1, rules.if_hard(trefoil.pick { 2, 3 }, 2) do user:use(rules.by_mode("orb")) end
end

---@param user trefoil.Fighter
local function heavy_attack(user)
  user.resting = 3
  if user.icy then return user:use("hail") end
  user.position = "underground"
  user:use(rules.by_mode("cling"))
end

---@param user trefoil.Fighter
local function raise_wall(user)
  if #user:allies() > 0 then return (trefoil.chance(50) and light_attack or heavy_attack)(user) end
  local wall = trefoil.battle:summon(user.icy and "ice_wall" or "sand_wall")
  if wall then wall:swap_places(user) end
  user.turns = user.turns + rules.if_hard(1, 0)
end

---@param user trefoil.Fighter
local function enchant(user)
  if user.mended or not trefoil.chance(25) then
    user:inflict("defence_up", { turns = 2, sure = true })
  elseif rules.percent(user) < 40 and trefoil.chance(50) then
    user:heal(user.max_hp // 10)
    user.mended = true
  else
    user:inflict("attack_up", { turns = 2, sure = true })
  end
  light_attack(user)
end

trefoil.move {
  name = "ward",
  run = function(user)
    user.resting = math.max(user.resting - 1, 0)
    local buried = user.position == "underground"
    if not buried and rules.percent(user) < rules.if_hard(50, 33) and not user:has("frenzy") then
      user:inflict("frenzy")
      user.turns = user.turns + 1
    end
    local weights = buried and { 0, 1, 0, 0 } or { 2, user.resting == 0 and 2 or 0, 1, 2 }
    trefoil.pick({ light_attack, heavy_attack, raise_wall, enchant }, weights)(user)
    if user.turns > 0 then return end
    user.season = user.season - 1
    if user.season == 0 then
      user.position, user.icy, user.season = "ground", not user.icy, 2
      user:show(user.icy and "Ice!" or "Sand!")
    end
  end,
}
