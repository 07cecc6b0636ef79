-- A behaviour for an npc or an enemy that passes for a thing until it notices the leader, or is struck.
--
--   require "kit.disguise"
--
--   - {type: enemy, name: lurker, at: [5, 0, 0], sight: 3, battle: [puffcap], behaviour: {type: disguise, as: bush}}

local roam = require "kit.roam"

---@param self trefoil.Object
local function hide(self)
  self.phase, self.look, self.clip, self.scale = "hidden", self.as, "idle", self.as_scale
end

trefoil.behaviour {
  name = "disguise",
  doc = "Stands at home with another look. After it has been found out, it looks about, goes home and hides again.",
  props = {
    as = { kind = "look", initial = "mushroom" },
    as_scale = { initial = 1.0, min = 0.01, max = 100 },
    after = { initial = 100, min = 0, doc = "Ticks for which it looks about." },
    once = { initial = false, doc = "It never hides again, and wanders instead." },
    radius = 2.5,
    speed = { initial = 2.0, min = 0.1, max = 100 },
    rest = { initial = 150, min = 0 },
  },
  state = { phase = { initial = "new", choices = { "new", "hidden", "out" } }, x = 0.0, z = 0.0, wait = 0 },
  start = function(self)
    if self.phase == "new" then return hide(self) end
    self.phase, self.wait = "out", self.after
  end,
  update = function(self)
    if self.phase == "hidden" then return end
    if self.once then return roam.stroll(self) end
    if self.wait > 0 then
      self.wait = self.wait - 1
      if self.wait % 40 == 20 then self.facing = self.facing + 180 end
      return
    end
    local x, y, z = self:home()
    local there, blocked = self:walk(x, z, self.speed)
    if there or (blocked and self:place(x, y, z)) then hide(self) end
  end,
}
