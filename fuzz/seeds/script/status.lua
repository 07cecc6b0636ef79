trefoil.fighter_state { rival = { kind = "fighter" }, rage = 0 }

trefoil.status {
  name = "burn", icon = "flame", max_stacks = 3, tags = { "harmful" },
  state = { n = 0 },
  attack = function(self, value) return value + self.stacks end,
  allows = function(_, order) if order == "flee" then return "stuck" end end,
  aim = function(self, hit) hit.target = trefoil.pick(self.holder:allies()) or hit.target end,
  deal = function(_, hit) hit.tags.fire = true end,
  take = function(_, hit) if hit.tags.fire then hit.amount = hit.amount - 1 end end,
  battle_start = function(self) self.holder:inflict("poison", { turns = 2, chance = 90 }) end,
  turn_end = function(self) self.holder:hurt(1, { "fire" }) end,
  hurt = function(self, hit)
    self.n = self.n + 1
    self.holder.rival = hit.user
    if hit.user and self.n < 3 then self.holder:strike(hit.user, 1) end
  end,
  fall = function(self) self.holder:revive(1) self:remove() end,
  allies = { healed = function(self, ally) self.holder:swap_places(ally) end },
  foes = { fell = function(self) self.holder:heal(2) self.holder:cure("harmful") end },
}
