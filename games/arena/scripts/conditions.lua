-- The conditions that keys alone cannot say. The rest are in data/statuses.yaml.

-- Whether its last freeze outlasted a round.
trefoil.fighter_state { long_frozen = false }

--- An enemy grows used to what stops it.
---@param fighter trefoil.Fighter
---@param status string
---@param percent integer
local function harden(fighter, status, percent)
  if fighter.is_enemy then fighter:set_resistance(status, fighter:resistance(status) + percent) end
end

--- Makes a status one that stops its holder. On an enemy a new count replaces the old, where a member keeps the longer.
---@param status trefoil.StatusType
---@param gain fun(holder: trefoil.Fighter): integer
---@return trefoil.StatusType
local function stopping(status, gain)
  status.gained = function(self)
    harden(self.holder, self.name, gain(self.holder))
    if self.name == "freeze" then
      self.holder:cure("wobbly")
      self.holder:cure("sleep")
    end
  end
  status.inflict = function(self, name, turns)
    if name ~= self.name or not self.holder.is_enemy then return end
    self.turns = turns
    harden(self.holder, name, gain(self.holder))
  end
  return status
end

trefoil.status(stopping({
  name = "freeze", title = "Frozen", announcement = "Frozen!", icon = "snowflake", tint = "#b8e0ff", clip = "hurt",
  rigid = true, cover = "ice_case", tags = { "harmful" }, turns = 1, ends = "round_end", stops_acting = true,
  damage_taken = { any = 1 }, broken_by = { "any" },
  turn_end = function(self) self.holder.long_frozen = self.turns > 1 end,
}, function(holder) return holder.long_frozen and 25 or trefoil.flags.hard and 18 or 13 end))

trefoil.status(stopping({
  name = "numb", announcement = "Numb!", icon = "spark", tint = "#fff0a0", clip = "hurt", tags = { "harmful" },
  turns = 2, ends = "round_end", stops_acting = true, defence = 1,
}, function() return trefoil.flags.hard and 22 or 17 end))

trefoil.status(stopping({
  name = "sleep", title = "Asleep", announcement = "Asleep!", icon = "sleep", clip = "sleep", slowdown = 3,
  drift = "fx_sleep", tags = { "harmful" }, turns = 2, ends = "round_end", stops_acting = true, broken_by = { "any" },
  turn_heal = "min((max_hp() + 9) / 10, 9999 - 9995 * is_enemy())",
}, function() return trefoil.flags.hard and 13 or 9 end))

trefoil.status {
  name = "burn", title = "Burning", announcement = "Burning!", icon = "flame", tint = "#ffa070", tags = { "harmful" },
  turns = 2, ends = "round_end", turn_damage = "min(hp() - 1, max(2, min((2 * max_hp() - 1) / 15, 3)))",
  -- Fresh flames add only half their turns.
  inflict = function(self, name, turns)
    if name ~= "burn" then return end
    self.turns = self.turns + (turns + 1) // 2
    return false
  end,
}

-- A nature: the first hit that would flip or ground its holder only makes it wobbly.
trefoil.status {
  name = "steady",
  take = function(self, hit)
    local holder = self.holder
    local upset = hit.tags.flip and holder:has("flippable") or hit.tags.ground and holder.position == "air"
    if upset and holder.can_act and not hit.failed and not holder:has("wobbly") then
      hit.tags.flip, hit.tags.ground, hit.tags.topple = false, false, true
    end
  end,
  hurt = function(self, hit)
    if hit.tags.topple then self.holder:inflict("wobbly", { sure = true }) end
  end,
}

--- The battle is lost once nobody is left outside.
---@param self trefoil.Status
local function lose_if_alone(self)
  for _, ally in ipairs(self.holder:allies()) do
    if not ally:has("swallowed") then return end
  end
  trefoil.battle:finish("lost")
end

-- It lasts until its source cures it or falls.
trefoil.status {
  name = "swallowed", announcement = "Swallowed!", position = "away", stops_acting = true,
  gained = function(self)
    self.holder:cure("harmful")
    self.holder:cure("helpful")
    self.holder:cure("charge")
    lose_if_alone(self)
  end,
  allies = { fell = lose_if_alone },
  foes = {
    turn_end = function(self, foe)
      if foe ~= self.source then return end
      local amount = (self.holder.max_hp + 9) // 10 + 1
      self.holder:hurt(amount)
      foe:heal(amount)
    end,
    fell = function(self, foe)
      if foe == self.source then self:remove() end
    end,
  },
}
