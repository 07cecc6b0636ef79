-- A platform that swings round a pivot, or turns on the spot, and takes its riders with it.
--
--   require "kit.rotating_platform"
--
--   {type: rotating_platform, name: arm, at: [6, -0.5, 0], pivot: [4, 0, 0], angles: [90, 180]}
--
-- It starts at 0 degrees, turns clockwise to each of `angles`, and waits at each. Then it comes back the same way. With
-- `mode: loop` it goes on round, so the last angle should be 360. With `mode: lift` it goes to the last angle while
-- `while` holds, and back when it does not. What is solid stays square to the room, so give it a square `size`.

---Turns it to an angle. Returns false if that would crush a body.
---@param self trefoil.Object
---@param angle number
---@return boolean
local function swing(self, angle)
  local pivot, x, y, z = self.pivot, self:home()
  local sin, cos = math.sin(math.rad(angle)), math.cos(math.rad(angle))
  x, z = x + pivot.x * (1 - cos) - pivot.z * sin, z + pivot.z * (1 - cos) + pivot.x * sin
  if not self:move(x, y, z) then return false end
  self:turn(angle - self.angle)
  self.angle, self.facing = angle, angle
  return true
end

---@param self trefoil.Object
---@param last integer
local function arrive(self, last)
  self.timer = self.wait
  if self.mode == "loop" and self.stop == last then
    self.angle, self.stop = 0, 1
  else
    self.back = self.stop == last or (self.back and self.stop > 0)
    self.stop = self.stop + (self.back and -1 or 1)
  end
end

trefoil.object {
  name = "rotating_platform",
  doc = "Swings round a pivot, or turns on the spot, with its riders. It is active at its last angle.",
  texture = "face_platform",
  side = "wood",
  size = { 3, 0.5, 3 },
  solid = true,
  moves = true,
  props = {
    pivot = { kind = "point", doc = "What it turns about, measured from `at`." },
    angles = { kind = "numbers", initial = { 90 }, doc = "Where it stops, in degrees clockwise." },
    speed = { initial = 45.0, min = 0.1, max = 720, doc = "In degrees a second." },
    wait = { initial = 60, min = 0, max = 36000, doc = "The ticks for which it waits at each stop." },
    mode = { initial = "shuttle", choices = { "shuttle", "loop", "lift" } },
    ["while"] = { kind = "condition", initial = true, doc = "A shuttle or a loop stands still unless this holds." },
  },
  state = { angle = 0.0, stop = 1, back = false, timer = { initial = 0, mark = "timer" } },
  start = function(self) self.timer = self.mode == "lift" and 0 or self.wait end,
  update = function(self)
    if trefoil.in_event() then return end
    local angles, lift, goes = self.angles, self.mode == "lift", self["while"]
    local target = angles[lift and (goes and #angles or 0) or self.stop] or 0
    if #angles == 0 or (lift and target == self.angle) or not (lift or goes) then return self:sleep() end
    if self.timer > 0 then
      self.timer = self.timer - 1
      return
    end
    local step, left = self.speed / 60, target - self.angle
    local there = math.abs(left) < step * 1.01
    if not swing(self, there and target or self.angle + (left > 0 and step or -step)) then return end
    self.active = there and target == angles[#angles]
    if there and not lift then arrive(self, #angles) end
  end,
}
