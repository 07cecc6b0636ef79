-- Behaviours for an npc or an enemy that is minding its own business.
--
--   require "kit.roam"
--
--   - {type: npc, name: postie, at: [0, 0, 0], behaviour: {type: route, points: [[6, 0, 0], [0, 0, 0]]}}
--   - {type: npc, name: child, at: [2, 0, 3], behaviour: wander, noticed: face}
--   - {type: npc, name: guard, at: [9, 0, 0], cone: 60, behaviour: {type: face, angles: [270]}, on_notice: [Halt!]}

local roam = {}

local PATIENCE = 90 -- ticks for which it pushes at what blocks its route

trefoil.behaviour {
  name = "route",
  doc = "Walks from point to point, round and round.",
  props = {
    points = { kind = "points", required = true },
    speed = { initial = 2.0, min = 0, max = 100 },
    rest = { initial = 30, doc = "Ticks at each point." },
    hop = { initial = 0.0, min = 0, max = 100, doc = "It hops along, leaving the ground at this speed." },
  },
  state = { leg = 0, wait = 0, stuck = 0 },
  update = function(self)
    local points = self.points
    if self.wait > 0 or #points == 0 then
      self.wait = math.max(self.wait - 1, 0)
      return
    end
    if self.hop > 0 and self.grounded then self.rise = self.hop end
    local point = points[self.leg % #points + 1]
    local there, blocked = self:walk(point.x, point.z, self.speed)
    self.stuck = blocked and self.stuck + 1 or 0
    if there or self.stuck > PATIENCE then
      self.leg, self.wait, self.stuck = (self.leg + 1) % #points, self.rest, 0
    end
  end,
}

---One tick of strolling, given the props `radius`, `speed` and `rest`, and the state `x`, `z` and `wait`.
---@param self trefoil.Object
function roam.stroll(self)
  if self.wait > 0 then
    self.wait = self.wait - 1
    return
  end
  local x, _, z = self:home()
  local there, blocked = self:walk(x + self.x, z + self.z, self.speed)
  if there or blocked then
    local angle, far = math.random() * 2 * math.pi, math.random() * self.radius
    self.x, self.z = far * math.sin(angle), far * math.cos(angle)
    self.wait = math.random(self.rest // 3, self.rest)
  end
end

trefoil.behaviour {
  name = "wander",
  doc = "Strolls near its home.",
  props = {
    radius = 2.5,
    speed = { initial = 2.0, min = 0, max = 100 },
    rest = { initial = 150, min = 0, doc = "The most ticks between strolls. The least is a third of it." },
    warp = { initial = 0.0, doc = "Farther than this from home, it is put back there. With 0 it never is." },
    under = { initial = false, doc = "It keeps under the ground." },
    delay = { initial = 0, doc = "Ticks for which it stands first." },
    play = { initial = "", doc = "The clip that it plays during the delay." },
  },
  state = { x = 0.0, z = 0.0, wait = 0, rousing = 0 },
  start = function(self)
    self.rousing = self.delay
    self.underground = self.under
  end,
  update = function(self)
    self.clip = self.rousing > 0 and self.play or nil
    if self.rousing > 0 then
      self.rousing = self.rousing - 1
      return
    end
    local x, _, z = self:position()
    local hx, hy, hz = self:home()
    if self.warp > 0 and (x - hx) ^ 2 + (z - hz) ^ 2 > self.warp ^ 2 then self:place(hx, hy, hz) end
    roam.stroll(self)
  end,
}

trefoil.behaviour {
  name = "face",
  doc = "Stands, and faces the leader, or each of some angles in turn.",
  props = {
    away = { initial = false, doc = "It turns its back on the leader." },
    angles = { kind = "numbers", doc = "Degrees clockwise from +z." },
    every = { initial = 120, min = 1, doc = "Ticks at each angle." },
    random = { initial = false, doc = "Each wait is from half of that to twice it." },
    sweep = { initial = 360.0, min = 0, max = 360, doc = "The most degrees that it turns in a tick." },
    play = { initial = "", doc = "The clip that it plays." },
  },
  state = { turn = 0, wait = 0 },
  start = function(self)
    self.clip, self.wait = self.play, self.every
    if #self.angles > 0 then self.facing = self.angles[self.turn % #self.angles + 1] end
  end,
  update = function(self)
    local angles = self.angles
    if #angles == 0 then
      local x, _, z = trefoil.position()
      self:face(x, z)
      if self.away then self.facing = self.facing + 180 end
      return
    end
    self.wait = self.wait - 1
    if self.wait <= 0 then
      self.turn = (self.turn + 1) % #angles
      self.wait = self.random and math.random(self.every // 2, self.every * 2) or self.every
    end
    local off = (angles[self.turn % #angles + 1] - self.facing + 180) % 360 - 180
    self.facing = self.facing + math.max(-self.sweep, math.min(self.sweep, off))
  end,
}

return roam
