-- A map, with fast travel to the places that the party has found.
--
--   local map = require "kit.map"
--   map.add { name = "mill", title = "The Mill", x = 400, y = 300, look = "tree", room = "mill_yard" }
--   map.add { name = "cave", title = "Echo Cave", x = 800, y = 420, entrance = "mouth", roads = { "mill" } }
--
-- The step `{find_place: mill}` puts a place on the map, as in its room's `on_enter`. `{open_map: true}` shows the map
-- and takes the party to the place that is picked. `place_found("mill")` is for expressions. `map.page()` also lists
-- the places in the pause menu, and `map.picture "island"` replaces the plain sheet.

---@class kit.Place
---@field name string
---@field title string
---@field detail? string A line about it.
---@field x number From 0 at the left to 1280.
---@field y number From 0 at the top to 720.
---@field look? string
---@field room? string By default, the room that has its name.
---@field entrance? string The object there to arrive at. By default, the spawn.
---@field roads? string[] Places that were added before it, to which a road is drawn.

local map = {}

local TITLE = trefoil.line "Map"
local UNKNOWN = trefoil.line "???"
local NOT_FOUND = trefoil.line "You have not been there yet."

local game = trefoil.state { map_last = { initial = 1, mark = "incidental" } }
local places, numbers = {}, {}
local backdrop = { { box = "card", x = 640, y = 360, width = 1120, height = 600, color = 0xF3DFB0 } }

---@param name string
---@return table
local function place_named(name)
  return places[numbers[name] or error("the map has no place called " .. tostring(name))]
end

---@param from table
---@param to kit.Place
local function add_road(from, to)
  local dx, dy = to.x - from.x, to.y - from.y
  local dots = math.ceil(math.sqrt(dx * dx + dy * dy) / 36)
  for i = 1, dots - 1 do
    local x, y = from.x + dx * i / dots, from.y + dy * i / dots
    backdrop[#backdrop + 1] = { box = "plain", x = x, y = y, width = 10, height = 10, angle = 45, color = 0xA9764A }
  end
end

---@param place kit.Place
function map.add(place)
  trefoil.check_keys(place, { "name", "title", "detail", "x", "y", "look", "room", "entrance", "roads" })
  for _, other in ipairs(place.roads or {}) do
    add_road(place_named(other), place)
  end
  local field = "map_found_" .. place.name
  trefoil.state { [field] = false }
  places[#places + 1] = {
    field = field,
    title = trefoil.line(place.title),
    detail = place.detail and trefoil.line(place.detail),
    look = place.look or "goal",
    x = place.x,
    y = place.y,
    steps = trefoil.steps { { warp = place.room or place.name, entrance = place.entrance } },
  }
  numbers[place.name] = #places
end

---@param picture string
function map.picture(picture) backdrop[1] = { picture = picture, x = 640, y = 360, width = 1280, height = 720 } end

function map.page()
  ---@return trefoil.Row[]
  local function rows()
    local found = {}
    for _, place in ipairs(places) do
      local row = { title = place.title, detail = place.detail, look = place.look, steps = place.steps }
      if game[place.field] then found[#found + 1] = row end
    end
    return found
  end
  trefoil.page { title = TITLE, acts = true, rows = rows, when = function() return #rows() > 0 end }
end

trefoil.step {
  name = "find_place",
  doc = "Puts a place on the map.",
  run = function(name)
    game[place_named(name).field] = true
    game.map_last = numbers[name]
  end,
}

trefoil.func { name = "place_found", run = function(name) return game[place_named(name).field] end }

trefoil.step {
  name = "open_map",
  doc = "Shows the map, and takes the party to the place that is picked.",
  run = function()
    local rows = {}
    for i, place in ipairs(places) do
      rows[i] = game[place.field] and { title = place.title, detail = place.detail, look = place.look }
        or { title = UNKNOWN, picture = "bubble_inspect", disabled = NOT_FOUND }
      rows[i].x, rows[i].y = place.x, place.y
    end
    local cursor = math.max(math.min(game.map_last, #rows), 1)
    local picked = trefoil.list { title = TITLE, rows = rows, cursor = cursor, draw = function() return backdrop end }
    if picked then trefoil.run(places[picked].steps) end
  end,
}

return map
