trefoil.move { name = "make_off", target = "self", delivery = "cast", flees = true }

trefoil.move {
  name = "filch", windup = 25,
  run = function(user, target)
    user:leap(target)
    local bubbled = target:has("bubble")
    if not user:hit(target).blocked and not bubbled then user.stolen = trefoil.take_any_item() end
  end,
}

trefoil.status {
  name = "light_fingered",
  grants = { "make_off" },
  allows = function(self, _, move)
    if move then return (move.name == "make_off") == (self.holder.stolen ~= nil) end
  end,
  hurt = function(self, hit)
    if hit.user and self.holder.stolen then
      trefoil.give(self.holder.stolen)
      self.holder.stolen = nil
    end
  end,
}
