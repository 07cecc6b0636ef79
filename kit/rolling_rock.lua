-- A rock that rolls along, sends the leader back, and smashes what a horn dash would.
--
--   require "kit.rolling_rock"
--
--   {type: rolling_rock, name: rock, at: [20, 6, 0], velocity: [-6, 0, 0], while: not lever}
--
-- It breaks against a wall or a `rock_limit`, or is lost when it has dropped too far, and then comes again from `at`.
-- With some upward `velocity` it is thrown, as from a cannon. A party that digs is safe under it.

local LOOK_SIZE = 1.7 -- how large the look is drawn at a scale of 1

---@param self trefoil.Object
local function hide(self)
  self.phase, self.timer, self.visible = "waiting", self.delay, false
  self:place(self:home())
end

---@param self trefoil.Object
local function shatter(self)
  local x, y, z = self:position()
  trefoil.particles("dust", x, y + 1, z)
  if self:distance() < 15 then
    trefoil.sound "break"
    trefoil.shake(0.5)
  end
  hide(self)
end

---@param self trefoil.Object
local function roll(self)
  local velocity, width, height = self.velocity, self:size()
  local reach = width + 0.5
  trefoil.strike { "horn_dash", width = reach, height = height, length = reach }
  local x, _, z = self:position()
  local speed = math.sqrt(velocity.x * velocity.x + velocity.z * velocity.z)
  local _, blocked = self:walk(x + velocity.x, z + velocity.z, speed)
  self.facing = 90
  self.roll = (self.roll + math.deg(speed / 60 / (height / 2)) * (velocity.x < 0 and -1 or 1)) % 360
  if blocked or #self:near(0, "rock_limit") > 0 then shatter(self) end
end

trefoil.object {
  name = "rolling_rock",
  doc = "Rolls along, sends the leader back, and smashes what a horn dash would.",
  look = "rolling_rock",
  size = { 2, 2, 2 },
  moves = true,
  strikes_with = { "horn_dash" },
  props = {
    velocity = { kind = "point", initial = { -6, 0, 0 }, doc = "In units a second." },
    ["while"] = { kind = "condition", initial = true, doc = "No new rock comes unless this holds." },
    delay = { initial = 60, min = 1, max = 36000, doc = "The ticks before each rock." },
    drop = { initial = 10.0, min = 0, doc = "How far below `at` it is lost." },
    lands_first = { initial = false, doc = "It falls straight down, and rolls once it has landed." },
  },
  state = {
    phase = { initial = "waiting", choices = { "waiting", "falling", "rolling" } },
    timer = { initial = 0, mark = "timer" },
  },
  start = function(self)
    local _, height = self:size()
    self.scale = height / LOOK_SIZE
    hide(self)
  end,
  update = function(self)
    if trefoil.in_event() then return end
    if self.phase == "waiting" then
      if not self["while"] then return self:sleep() end
      self.timer = self.timer - 1
      if self.timer > 0 then return end
      self.phase, self.visible, self.rise = self.lands_first and "falling" or "rolling", true, self.velocity.y
    elseif self.phase == "falling" then
      local x, _, z = self:position()
      self:walk(x, z, 0)
      if self.grounded then
        self.phase = "rolling"
        if self:distance() < 15 then trefoil.sound "thud" end
      end
    else
      roll(self)
    end
    local _, y = self:position()
    local _, top = self:home()
    if y < top - self.drop then hide(self) end
  end,
  touch = function(self)
    if self.phase ~= "waiting" and not trefoil.leader.underground then trefoil.send_back() end
  end,
}
