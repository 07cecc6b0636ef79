trefoil.status {
  name = "eel_tail",
  allows = function(self) return self.holder.owner.can_act end,
  fell = function(self)
    local eel = self.holder.owner
    if not eel then return end
    eel:cure("any")
    eel:inflict("toppled", { sure = true })
  end,
}

trefoil.status {
  name = "toppled", title = "Toppled", icon = "swirl", clip = "hurt", turns = 2, stops_acting = true, no_defence = true,
}

trefoil.status {
  name = "regrows",
  action_start = function(self)
    for _, ally in ipairs(self.holder:fallen_allies()) do
      if ally.owner == self.holder then ally:revive(ally.max_hp) end
    end
  end,
}
