-- The party's skills that keys alone cannot say. The rest are in data/moves.yaml.

local aim = trefoil.prompt { type = "aim" }
local ring = trefoil.prompt { type = "press_key_timer", random = true }
local three_keys = trefoil.prompt { type = "sequential_keys", count = 3, timer = 120 }

--- The foes that a move reaches.
---@param user trefoil.Fighter
---@return trefoil.Fighter[]
local function above_ground(user)
  local foes = {}
  for _, foe in ipairs(user:foes()) do
    if user:can_reach(foe, "air") then foes[#foes + 1] = foe end
  end
  return foes
end

trefoil.move {
  name = "haymaker", description = "A throw so hard that it can hurt the thrower.", cost = 5, delivery = "throw",
  missile = "boomerang", reaches_air = true, grounds = true,
  command = { type = "tapping_key", key = "left_right", timer = 235, fill = 6 },
  run = function(user, target)
    local _, score = user:command()
    user:hit(target, nil, { power = 3 * score // 100 })
    if target and score >= 85 then target:inflict("defence_down", { turns = 2 }) end
    if not user:command(ring) then user:strike(user, 3, { "pooled" }) end
  end,
}

trefoil.move {
  name = "cold_snap", description = "Seals a foe in ice.", cost = 4, delivery = "cast", tags = { "underground" },
  command = { type = "random_press_key_timer" },
  run = function(user, target)
    if not target then return end
    if not user:command() then
      user:hit(target, nil, { power = 0 })
      return
    end
    local all, score = user:command(three_keys)
    local blow = user:hit(target, nil, { "ice", power = 3 * score // 100 - 1 })
    -- It overcomes 30 points of resistance, but not immunity.
    if all and blow.amount > 0 and trefoil.chance(130 - target:resistance("freeze")) then
      target:inflict("freeze", { turns = 2, sure = true })
    end
  end,
}

trefoil.move {
  name = "hailstorm", description = "Four hailstones, each of which also hits the foes beside its mark.", cost = 8,
  target = "all_foes", delivery = "cast", reaches_air = true, tags = { "ice" },
  run = function(user)
    local chilled = {}
    for _ = 1, 4 do
      local foes = above_ground(user)
      if #foes == 0 then break end
      local _, _, mark = user:command(aim, foes)
      local under = {}
      for _, foe in ipairs(foes) do
        if mark and math.abs(foe.place - mark.place) <= 1 then
          under[#under + 1] = foe
          chilled[#chilled + 1] = foe
        end
      end
      user:hit(under, nil, { power = 0 })
    end
    -- The ice comes last, so that no hailstone breaks it.
    for _, foe in ipairs(chilled) do
      if not foe:has("freeze") then foe:inflict("freeze", { turns = 1 }) end
    end
  end,
}

trefoil.move {
  name = "pin_volley", description = "Two aimed pins that ignore defence.", cost = 3, target = "all_foes",
  delivery = "throw", reaches_air = true, pierces = true, tags = { "pin" },
  run = function(user)
    local last
    for _ = 1, 2 do
      local foes = above_ground(user)
      if #foes == 0 then break end
      local _, _, mark = user:command(aim, foes)
      local force = user.attack - 1
      if mark == last then force = math.max(1, force * 65 // 100) end
      user:hit(mark, nil, { power = force - user.attack })
      last = mark
    end
  end,
}

--- What a member adds to a team's move. That spends its charge.
---@param member trefoil.Fighter
---@return integer
local function share(member)
  local force = member.attack - member.attacks + (member.place == 1 and 1 or 0) + (member:has("charge") or 0)
    + (member:has("attack_up") or 0) - (member:has("attack_down") or 0)
    + (member:has("poison") and member:has("spite") or 0)
  member:cure("charge")
  return force
end

--- Halves go to the even neighbour.
---@param twelfths integer
---@return integer
local function rounded(twelfths)
  local whole = (twelfths + 6) // 12
  return twelfths % 12 == 6 and whole - whole % 2 or whole
end

trefoil.move {
  name = "frost_auger", description = "Bram and Wisp drill into a foe from below.", cost = 6, with = { "bram", "wisp" },
  delivery = "cast", windup = 15, tags = { "pooled", "underground" },
  command = { type = "sequential_keys", count = 6, timer = 250 },
  run = function(user, target)
    local pool = 0
    for _, member in ipairs(trefoil.battle:party()) do
      if member.name == "bram" or member.name == "wisp" then
        pool = pool + share(member)
        if member ~= user then member.attacks = member.attacks + 1 end
      end
    end
    local _, score = user:command()
    local keys = 6 * score // 100
    local force = rounded(math.max(1, pool) * keys)
    for _ = 1, keys > 2 and 3 or 0 do
      user:hit(target, force + 1, { "pierce", "flip" })
    end
    user:hit(target, keys > 2 and user:command(ring) and force + 2 or 1)
  end,
}
