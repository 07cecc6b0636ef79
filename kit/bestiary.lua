-- A bestiary in the pause menu, which fills as enemies are studied in battle.
--
--   local bestiary = require "kit.bestiary"
--   bestiary.leave_out "cross_weaver"
--   bestiary.note("slug", "It hides under the lettuces.")
--
-- Both calls are optional. Give a member the move `study`, as in {name: bee, skills: [study]}, or any move that
-- `studies`. The page appears once an enemy has been studied, and has a row for each enemy of the game.
-- Ask with in_bestiary("slug"), bestiary_count() and bestiary_total().

local TITLE, UNKNOWN = trefoil.line "Bestiary", trefoil.line "???"
local HINT = trefoil.line "Study it in a battle to fill in this page."
local ENTRY = trefoil.line "Health {0}, defence {1}\n{2}"
local PLACE = trefoil.line "No. {0}"

local bestiary, left_out, notes = {}, {}, {}

---Keeps an enemy off the list, such as a boss's second form or one that cannot be studied.
---@param enemy trefoil.EnemyName
function bestiary.leave_out(enemy)
  trefoil.steps { battle = { enemy } } -- so that loading checks the name
  left_out[enemy] = true
end

---Gives an enemy's entry other words than its description.
---@param enemy trefoil.EnemyName
---@param text string
function bestiary.note(enemy, text)
  trefoil.steps { battle = { enemy } }
  notes[enemy] = trefoil.line(text)
end

---@return trefoil.EnemyName[]
local function listed()
  local enemies = {}
  for _, enemy in ipairs(trefoil.all_enemies()) do
    if not left_out[enemy] then enemies[#enemies + 1] = enemy end
  end
  return enemies
end

local function count()
  local studied = 0
  for _, enemy in ipairs(listed()) do
    if trefoil.studied(enemy) then studied = studied + 1 end
  end
  return studied
end

local function row_of(enemy, place)
  if not trefoil.studied(enemy) then return { title = UNKNOWN, detail = HINT, number = { PLACE, place } } end
  local facts = trefoil.enemy_facts(enemy)
  local about = notes[enemy] or facts.description or ""
  return { enemy = enemy, number = { PLACE, place }, detail = { ENTRY, facts.hp, facts.defence, about } }
end

trefoil.move {
  name = "study", title = "Study", description = "Shows an enemy's health, and adds it to the bestiary.",
  target = "foe", delivery = "cast", windup = 20, damage = 0, reaches_air = true, studies = true,
}

trefoil.page {
  title = TITLE,
  when = function() return count() > 0 end,
  ---@return trefoil.Row[]
  rows = function()
    local rows = {}
    for place, enemy in ipairs(listed()) do rows[place] = row_of(enemy, place) end
    return rows
  end,
}

trefoil.func { name = "in_bestiary", run = function(enemy) return trefoil.studied(enemy) end }
trefoil.func { name = "bestiary_count", doc = "How many of its enemies have been studied.", run = count }
trefoil.func { name = "bestiary_total", doc = "How many enemies it lists.", run = function() return #listed() end }

return bestiary
