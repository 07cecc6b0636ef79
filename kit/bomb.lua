-- A timed bomb: tap the ability input to put one down, and it goes off when its fuse has burnt.
--
--   local bomb = require "kit.bomb"
--   bomb.add { members = { "beetle" }, fuse = 120 }
--
-- Files call the ability `bomb`. The blast strikes with the tag `blast`, so a room says what it works on:
--
--   {type: breakable_rock, name: boulder, at: [5, 0, 0], answers_to: [blast]}
--
-- Walls stop it. It sets off other bombs, and does the party no harm.
-- Any script can light one with trefoil.spawn("bomb", x, y, z).

local bomb = {}

local PLACING, WARNING, SMOKE = 24, 45, 22 -- the ticks that it takes to put down, that it flashes, and that it smokes

---@class kit.Bomb
---@field name? string What files call the ability, and its type of object.
---@field title? string
---@field hint? string
---@field members? string[] Who has it, as well as the members that list it.
---@field partner? boolean Whether they can use it from anywhere in the line.
---@field look? string It plays the clip `active` when it is about to go off.
---@field tags? string[] What the blast strikes with.
---@field fuse? integer The ticks until it goes off.
---@field radius? number How far the blast reaches.
---@field pierces? boolean Whether it also reaches behind walls and gates.

---@param options? kit.Bomb
function bomb.add(options)
  options = options or {}
  trefoil.check_keys(options, {
    "name", "title", "hint", "members", "partner", "look", "tags", "fuse", "radius", "pierces",
  })
  local leader = trefoil.leader
  local name = options.name or "bomb"
  local tags = options.tags or { "blast" }
  local fuse = options.fuse or 120
  local radius = options.radius or 2.5

  ---@param self trefoil.Object
  local function explode(self)
    local x, y, z = self:position()
    local size, stops = 2 * radius, not options.pierces
    trefoil.strike { tags = tags, y = y + 0.5 - radius, width = size, height = size, length = size, stops = stops }
    self.look, self.clip, self.scale = "explosion", nil, radius / 2
    trefoil.sound "explosion"
    trefoil.particles("spark", x, y + 0.8, z, { count = 16, spread = radius / 1.5, color = "#ffcb3d" })
    trefoil.particles("dust", x, y + 0.1, z, { motion = "ring", spread = radius / 1.5 })
  end

  trefoil.object {
    name = name,
    look = options.look or "bomb",
    size = { 0.8, 0.8, 0.8 },
    falls = true,
    -- The party cannot put them down fast enough to run out.
    pool = math.min((fuse + SMOKE) // PLACING + 1, 256),
    strikes_with = tags,
    answers_to = tags,
    state = { left = { initial = fuse, mark = "timer" } },
    update = function(self)
      if trefoil.in_event() and self.left > 0 then
        return
      end
      self.left = self.left - 1
      if self.left == 0 then
        explode(self)
      elseif self.left <= -SMOKE then
        self:remove()
      elseif self.left > 0 then
        self.clip = self.left < WARNING and "active" or nil
        if self.left % 20 == 0 then
          trefoil.sound "fuse"
        end
      end
    end,
    strike = function(self)
      self.left = math.min(self.left, 8)
    end,
  }

  trefoil.ability {
    name = name,
    title = options.title or "Bomb",
    hint = options.hint or "Tap to put down a lit bomb.",
    members = options.members,
    partner = options.partner,
    clip = "toss",
    stands = true,
    ticks = PLACING,
    strikes_with = tags,
    reach = radius + 1.2,
    start = function()
      local x, y, z = leader:position()
      local dx, _, dz = leader:heading()
      local wall = trefoil.ray(x, y + 0.7, z, dx, 0, dz, 1.8)
      local ahead = wall and math.max(wall.distance - 0.6, 0) or 1.2
      trefoil.spawn(name, x + dx * ahead, y + 0.5, z + dz * ahead)
      trefoil.sound "hop"
    end,
  }
end

return bomb
