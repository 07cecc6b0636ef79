-- The badges that keys alone cannot say. The rest are in data/.

trefoil.status {
  name = "nettle",
  hurt = function(self, hit)
    if hit.user and hit.user.is_enemy and hit.tags.contact and self.holder:has("poison") then
      hit.user:inflict("poison", { turns = 2, sure = true })
    end
  end,
}

trefoil.status {
  name = "poise",
  hurt = function(self, hit)
    if hit.super and not self.holder:has("bubble") then self.holder:heal(self.stacks) end
  end,
}

trefoil.status {
  name = "tainted_pins",
  dealt = function(_, hit)
    if hit.tags.pin then hit.target:inflict("poison", { turns = 2 }) end
  end,
}

trefoil.status {
  name = "thrift",
  cost = function(self, value) return math.max(1, value - self.stacks) end,
}

---@param self trefoil.Status
---@param move trefoil.Move?
---@param target trefoil.Fighter?
local function digest(self, move, target)
  if not move or not (move.tags.feast or target == self.holder) then return end
  if move.tags.food or move.tags.feast then
    self.holder:inflict("poison", { turns = 3, sure = true })
  elseif move.tags.tainted then
    self.holder:inflict("poison", { turns = 1, sure = true })
  end
end

trefoil.status {
  name = "queasy",
  action_end = digest,
  allies = { action_end = function(self, _, move, target) digest(self, move, target) end },
}
