-- Behaviours for an npc or an enemy that has noticed the leader.
--
--   require "kit.hunt"
--
--   - {type: enemy, name: brute, at: [5, 0, 0], battle: [slug], noticed: {type: chase, reach: 2}}
--   - {type: enemy, name: ram, at: [9, 0, 0], battle: [pillbug], noticed: charge}
--   - {type: npc, name: mouse, at: [2, 0, 3], noticed: flee}

local BLOW_TICKS = 6
local DIG_TICKS = 30 -- under the ground before it may attack

---The point that is `beyond` past the leader, brought within `leash` of home; and how far away the leader is.
---@param self trefoil.Object
---@param beyond number
---@return number x, number z, number far
local function aim(self, beyond)
  local x, _, z = self:position()
  local hx, _, hz = self:home()
  local lx, _, lz = trefoil.position()
  local far = math.max(math.sqrt((lx - x) ^ 2 + (lz - z) ^ 2), 0.01)
  local part = math.max(far + beyond, 0) / far
  local dx, dz = x + (lx - x) * part - hx, z + (lz - z) * part - hz
  local kept = self.leash > 0 and math.min(1, self.leash / math.max(math.sqrt(dx ^ 2 + dz ^ 2), 0.01)) or 1
  return hx + dx * kept, hz + dz * kept, far
end

---@param self trefoil.Object
---@param phase string
---@param clip string?
local function enter(self, phase, clip)
  self.phase, self.ticks, self.clip = phase, 0, clip
  self.attacking = phase == "blow"
end

local PHASE = { initial = "run", choices = { "delay", "run", "windup", "blow", "recover" } }
local LEASH = { initial = 0.0, doc = "It keeps within this distance of its home. With 0 it goes anywhere." }

trefoil.behaviour {
  name = "chase",
  doc = "Goes after the leader, and may attack when it is near. A blow that lands is an ambush.",
  props = {
    speed = { initial = 4.5, min = 0, max = 100 },
    leash = LEASH,
    gap = { initial = 0.0, doc = "It stops this far from the leader, as a pet would." },
    reach = { initial = 0.0, doc = "It attacks from this distance. With 0 it only runs into the leader." },
    leap = { initial = 0.0, min = 0, max = 100, doc = "Its attack is a leap, at this upward speed." },
    windup = 12,
    recover = 30,
    under = { initial = false, doc = "It keeps under the ground, except to attack." },
    delay = { initial = 0, doc = "Ticks for which it stands first." },
    play = { initial = "", doc = "The clip that it plays during the delay." },
  },
  state = { phase = PHASE, ticks = 0, x = 0.0, z = 0.0 },
  start = function(self)
    enter(self, "delay", self.play)
    self.underground = self.under
  end,
  update = function(self)
    self.ticks = math.min(self.ticks + 1, 36000)
    local x, z, far = aim(self, -self.gap)
    if self.phase == "run" then
      self:walk(x, z, self.speed)
      if far < self.reach and (not self.under or self.ticks > DIG_TICKS) then enter(self, "windup", "windup") end
      self.underground = self.under and self.phase == "run"
    elseif self.phase == "windup" and self.ticks >= self.windup then
      enter(self, "blow", "attack")
      self.x, self.z = x, z
      if self.leap > 0 then self.rise = self.leap end
    elseif self.phase == "blow" then
      if self.leap > 0 then self:walk(self.x, self.z, self.speed) end
      if self.ticks >= BLOW_TICKS and (self.leap == 0 or self.grounded) then
        if self.leap == 0 and self:distance() < self.reach then self:meet(true) end
        enter(self, "recover")
      end
    elseif self.ticks >= (self.phase == "delay" and self.delay or self.recover) and self.phase ~= "windup" then
      enter(self, "run")
    end
  end,
}

trefoil.behaviour {
  name = "charge",
  doc = "Hops, and then rushes straight at where the leader was. Running into the leader is an ambush.",
  props = {
    speed = { initial = 9.0, min = 0.1, max = 100 },
    leash = LEASH,
    beyond = { initial = 1.5, doc = "How far past the leader it aims. Below 0 it stops short." },
    lean = { initial = 0.0, doc = "Degrees by which it leans into the rush." },
    windup = 15,
    recover = 40,
  },
  state = { phase = PHASE, ticks = 0, x = 0.0, z = 0.0 },
  start = function(self) enter(self, "run") end,
  update = function(self)
    self.ticks = math.min(self.ticks + 1, 36000)
    if self.phase == "blow" then
      local there, blocked = self:walk(self.x, self.z, self.speed)
      self.roll = (there or blocked) and 0 or self.facing < 180 and self.lean or -self.lean
      if there or blocked then enter(self, "recover") end
    elseif self.phase == "windup" and self.ticks >= self.windup and self.grounded then
      self.x, self.z = aim(self, self.beyond)
      enter(self, "blow", "attack")
    elseif self.phase == "run" or (self.phase == "recover" and self.ticks >= self.recover) then
      local x, _, z = trefoil.position()
      self:face(x, z)
      if self.grounded then self.rise = 5 end
      enter(self, "windup", "windup")
    end
  end,
}

trefoil.behaviour {
  name = "flee",
  doc = "Runs straight away from the leader.",
  props = { speed = { initial = 4.0, min = 0, max = 100 } },
  update = function(self)
    local x, _, z = self:position()
    local lx, _, lz = trefoil.position()
    self:walk(2 * x - lx, 2 * z - lz, self.speed)
  end,
}
