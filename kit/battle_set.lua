-- A region that changes the set on which battles are fought.
--
--   require "kit.battle_set"
--
--   {type: battle_set, name: grotto, at: [20, 0, 0], size: [12, 6, 8], theme: cave}
--
-- Once the leader has entered it, battles have that theme's ground, props and backdrop, until the party enters another
-- such region or leaves the room. One with no `theme` brings back the room's own.

trefoil.object {
  name = "battle_set",
  doc = "Changes the set on which battles are fought.",
  size = { 4, 6, 4 },
  props = { theme = { kind = "theme", doc = "By default, the room's own." } },
  touch = function(self, entered)
    if entered then trefoil.battle_theme(self.theme) end
  end,
}
