trefoil.status {
  name = "clannish",
  action_start = function(self)
    if #self.holder:allies() == 0 then self.holder:inflict("attack_up", { turns = 1, sure = true }) end
  end,
  allies = {
    hurt = function(self, ally, hit)
      if hit.user and ally.tags.clan and self.holder.can_act and not trefoil.battle.enemies_turn then
        self.holder:inflict("charge", { sure = true })
      end
    end,
  },
}
