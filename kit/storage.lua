-- A place to leave items and fetch them later. It works with or without the limit of kit.bag.
--
--   local storage = require "kit.storage"
--   storage.add { size = 35 }
--
-- Then the step {storage: true}, or Yarn's <<storage>>, opens it. Expressions can ask stored("honey").

local bag = require "kit.bag"

local storage = {}

local TITLE = trefoil.line "Storage"
local STORE = trefoil.line "Store an item"
local FETCH = trefoil.line "Take an item out"
local NOTE = trefoil.line "Stored: {0} / {1}"
local FULL = trefoil.line "The storage is full."
local BAG_FULL = trefoil.line "The bag is full."
local NONE_STORED = trefoil.line "Nothing is stored."
local NONE_HELD = trefoil.line "There is nothing to store."

---Asks how many only if there is a choice.
---@param item string
---@param most integer
---@return integer
local function how_many(item, most)
  return most > 1 and (trefoil.pick_number { title = trefoil.item_facts(item).title, max = most } or 0) or most
end

---@param options { size: integer? }?
function storage.add(options)
  trefoil.check_keys(options or {}, { "size" })
  local size = options and options.size or 35
  local game = trefoil.state {
    stored = { keys = "item", initial = 0, min = 0 },
    storage_page = { initial = 0, doc = "0 at the menu, 1 while storing and 2 while taking out." },
  }

  ---Each of these three shows one list, and returns the page to show next, or nil to close.
  ---@type table<integer, fun(rows: trefoil.Row[], total: integer, note: trefoil.Text): integer?>
  local pages = {}

  pages[0] = function(_, total, note)
    local store = { title = STORE, picture = "battle_item", disabled = total >= size and FULL }
    local fetch = { title = FETCH, picture = "battle_swap", disabled = total == 0 and NONE_STORED }
    return trefoil.list { title = TITLE, note = note, rows = { store, fetch } }
  end

  pages[1] = function(_, total, note)
    if total >= size then return 0 end
    local item = trefoil.pick_item { title = STORE, note = note, empty = NONE_HELD, filter = bag.holds }
    if not item then return 0 end
    local count = how_many(item, math.min(trefoil.item(item), size - total))
    game.stored[item] = game.stored[item] + trefoil.take(item, count)
    return 1
  end

  pages[2] = function(rows, total, note)
    local room = bag.room()
    for _, row in ipairs(rows) do
      row.disabled = room <= 0 and BAG_FULL
    end
    local picked = total > 0 and trefoil.list { title = FETCH, note = note, rows = rows }
    if not picked then return 0 end
    local item = rows[picked].item --[[@as string]]
    local count = how_many(item, math.min(game.stored[item], room))
    game.stored[item] = game.stored[item] - count
    trefoil.give(item, count)
    return 2
  end

  trefoil.step {
    name = "storage",
    doc = "Opens the storage.",
    run = function()
      local rows, total = {}, 0
      for item, count in pairs(game.stored) do
        if count > 0 then rows[#rows + 1] = { item = item, number = count } end
        total = total + count
      end
      local page = pages[game.storage_page](rows, total, { NOTE, total, size })
      game.storage_page = page or 0
      if page then trefoil.again() end
    end,
  }

  trefoil.func {
    name = "stored",
    doc = "How many of an item are stored.",
    run = function(item) return game.stored[item] end,
  }
end

return storage
