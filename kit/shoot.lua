-- A behaviour for an enemy that shoots. A shot that hits is as good as its touch, and begins its battle as an ambush.
-- Walls and the shield stop shots.
--
--   require "kit.shoot"
--
--   - {type: enemy, name: spitter, at: [9, 0, 0], sight: 8, battle: [puffcap], noticed: {type: shoot, arc: 2}}

local TICK = 1 / 60
local LIFE = 240 -- ticks

trefoil.object {
  name = "shot",
  doc = "What the behaviour `shoot` shoots.",
  look = "spore",
  size = { 0.5, 0.5, 0.5 },
  pool = 8,
  -- It knows its shooter by that one's home.
  state = { vx = 0.0, vy = 0.0, vz = 0.0, pull = 0.0, age = 0, home_x = 0.0, home_z = 0.0 },
  update = function(self)
    if trefoil.in_event() then return self:remove() end
    self.age, self.vy = self.age + 1, self.vy - self.pull * TICK
    local x, y, z = self:position()
    local speed = math.sqrt(self.vx ^ 2 + self.vy ^ 2 + self.vz ^ 2)
    local _, blocked = self:fly(x + self.vx, y + self.vy, z + self.vz, speed)
    if self.age > LIFE or blocked or self.grounded then self:remove() end
  end,
  touch = function(self)
    self:remove()
    for _, enemy in ipairs(trefoil.find_all "enemy") do
      local x, _, z = enemy:home()
      if x == self.home_x and z == self.home_z then enemy:meet(true) end
    end
  end,
}

---@param self trefoil.Object
local function fire(self)
  local x, y, z = self:position()
  local lx, ly, lz = trefoil.position()
  local home_x, _, home_z = self:home()
  local seconds = math.max(math.sqrt((lx - x) ^ 2 + (ly - y) ^ 2 + (lz - z) ^ 2) / self.speed, 0.25)
  local pull = 8 * self.arc / seconds ^ 2
  local shot = trefoil.spawn("shot", x, y + 0.6, z, {
    vx = (lx - x) / seconds,
    vy = (ly - y) / seconds + pull * seconds / 2,
    vz = (lz - z) / seconds,
    pull = math.min(pull, 150),
    home_x = home_x,
    home_z = home_z,
  })
  if shot then
    shot.look = self.shot
    trefoil.sound "toss"
  end
end

trefoil.behaviour {
  name = "shoot",
  doc = "Stands, faces the leader, and shoots at where the leader is.",
  props = {
    shot = { kind = "look", doc = "The look of its shots." },
    speed = { initial = 7.0, min = 1, max = 100 },
    arc = { initial = 0.0, min = 0, max = 10, doc = "How high it lobs them. With 0 they fly straight." },
    windup = { initial = 40, min = 1 },
    recover = { initial = 50, min = 0 },
  },
  state = { ticks = 0 },
  start = function(self) self.ticks = 0 end,
  update = function(self)
    local x, _, z = trefoil.position()
    self:face(x, z)
    self.ticks = self.ticks % (self.windup + self.recover) + 1
    self.clip = self.ticks < self.windup and "windup" or self.ticks < self.windup + 12 and "attack" or nil
    if self.ticks == self.windup then fire(self) end
  end,
}
