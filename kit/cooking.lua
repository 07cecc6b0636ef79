-- Cooking from a table of recipes, and a recipe book in the pause menu.
--
--   local cooking = require "kit.cooking"
--   cooking.add { makes = "honey_tart", from = { "tart", "honey" } }
--   cooking.add { makes = "toffee", from = { "honey" } }
--   cooking.mistake "mush"
--
-- The step {cook: true} has the player choose ingredients, in any order, as in
-- {type: npc, look: cooking_pot, say: [{cook: true}]}. What matches no recipe becomes the mistake, or without one is
-- handed back. A dish enters the book when it is first cooked, or with the step {teach_recipe: toffee}. Ask with
-- knows_recipe("toffee").

---@class kit.Recipe
---@field makes trefoil.ItemName
---@field from trefoil.ItemName[] One to four ingredients. One may be listed twice.

local FIRST, MORE = trefoil.line "Cook what?", trefoil.line "Add to the pot?"
local COOK, POT = trefoil.line "Start cooking", trefoil.line "In the pot: {0}"
local NOTHING, NO_MATCH = trefoil.line "You have nothing to cook.", trefoil.line "That would not make anything."
local BOOK, UNKNOWN = trefoil.line "Recipes", trefoil.line "???"
local NOT_COOKED, MADE_FROM = trefoil.line "You have not cooked this yet.", trefoil.line "Made from: {0}"
local AND = trefoil.line "{0} + {1}"
local INGREDIENTS_MOST, COOKING_TICKS = 4, 45

local game = trefoil.state { recipes_known = { initial = false, keys = "item" } }
local cooking, recipes, by_ingredients, serve = {}, {}, {}, {}
local longest, mistake = 1, nil

---@param items trefoil.ItemName[]
local function key_of(items)
  local sorted = { table.unpack(items) }
  table.sort(sorted)
  return table.concat(sorted, "\n")
end

---@param recipe kit.Recipe
function cooking.add(recipe)
  trefoil.check_keys(recipe, { "makes", "from" })
  local count = type(recipe.from) == "table" and #recipe.from or 0
  if type(recipe.makes) ~= "string" or count < 1 or count > INGREDIENTS_MOST then
    error("a recipe needs the item that it 'makes', and 'from' with 1 to " .. INGREDIENTS_MOST .. " items", 2)
  end
  local key = key_of(recipe.from)
  if by_ingredients[key] then error("these ingredients make '" .. by_ingredients[key] .. "' already", 2) end
  for _, item in ipairs(recipe.from) do trefoil.steps { take = item } end -- so that loading checks the names
  serve[recipe.makes] = trefoil.steps { give = recipe.makes }
  by_ingredients[key], recipes[#recipes + 1], longest = recipe.makes, recipe, math.max(longest, count)
end

---@param item trefoil.ItemName
function cooking.mistake(item)
  mistake, serve[item] = item, trefoil.steps { give = item }
end

---@param items trefoil.ItemName[]
local function in_words(items)
  local words = trefoil.item_facts(items[1]).title ---@type trefoil.Text
  for i = 2, #items do words = { AND, words, trefoil.item_facts(items[i]).title } end
  return words
end

-- Returns an ingredient, true to start cooking, or nil to stop.
local function choose(pot)
  local rows, choices = {}, {}
  for _, item in ipairs(trefoil.items()) do
    local left, facts = trefoil.item(item), trefoil.item_facts(item)
    for _, taken in ipairs(pot) do left = left - (taken == item and 1 or 0) end
    if left > 0 and #pot < longest and not facts.key and not facts.wearable then
      rows[#rows + 1], choices[#choices + 1] = { item = item, number = left }, item
    end
  end
  if #pot == 0 then return choices[trefoil.list { title = FIRST, rows = rows, empty = NOTHING }] end
  table.insert(rows, 1, { title = COOK, picture = "icons/flame", detail = { POT, in_words(pot) } })
  table.insert(choices, 1, true)
  return choices[trefoil.list { title = MORE, rows = rows }]
end

local function cook()
  local pot = {}
  repeat
    local choice = choose(pot)
    if not choice then return end
    pot[#pot + 1] = choice ~= true and choice or nil
  until choice == true
  local dish = by_ingredients[key_of(pot)] or mistake
  if not dish then return trefoil.say(NO_MATCH) end
  for _, item in ipairs(pot) do trefoil.take(item) end
  trefoil.sound("splash")
  trefoil.wait(COOKING_TICKS)
  game.recipes_known[dish] = true
  trefoil.run(serve[dish])
end

trefoil.step { name = "cook", doc = "Has the player choose ingredients, and cooks them.", run = cook }
trefoil.step {
  name = "teach_recipe", doc = "Puts a dish in the recipe book.",
  run = function(dish) game.recipes_known[dish] = true end,
}
trefoil.func { name = "knows_recipe", run = function(dish) return game.recipes_known[dish] end }

trefoil.page {
  title = BOOK,
  when = function()
    for _, recipe in ipairs(recipes) do
      if game.recipes_known[recipe.makes] then return true end
    end
    return false
  end,
  ---@return trefoil.Row[]
  rows = function()
    local rows = {}
    for i, recipe in ipairs(recipes) do
      local known = game.recipes_known[recipe.makes]
      rows[i] = known and { item = recipe.makes, detail = { MADE_FROM, in_words(recipe.from) } }
        or { title = UNKNOWN, detail = NOT_COOKED }
    end
    return rows
  end,
}

return cooking
