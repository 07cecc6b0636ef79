-- A bag with a limit. Shops will not overfill it, and after any other gain the player chooses what to leave behind.
-- Key items and things to wear take no room.
--
--   local bag = require "kit.bag"
--   bag.limit { size = 10 }
--   bag.limit { size = function() return trefoil.flags.bag_size end }   -- or one that can grow

local bag = {}

local TITLE = trefoil.line "The bag is too full"
local NOTE = trefoil.line "Leave something behind: {0} / {1}"

---@type integer|fun(): integer
local size = math.maxinteger

---Whether an item takes room.
---@param item string
---@return boolean
function bag.holds(item)
  local facts = trefoil.item_facts(item)
  return not facts.key and not facts.wearable
end

---@return integer
function bag.size()
  return type(size) == "function" and size() or size --[[@as integer]]
end

---How many more items fit. It is negative while the bag is too full.
---@return integer
function bag.room()
  local room = bag.size()
  -- Counting would make the solver tell every amount of every item apart.
  if room == math.maxinteger then return room end
  for _, item in ipairs(trefoil.items()) do
    if bag.holds(item) then room = room - trefoil.item(item) end
  end
  return room
end

local function make_room()
  local room, most = bag.room(), bag.size()
  if room >= 0 then return end
  local note = { NOTE, most - room, most }
  local item = trefoil.pick_item { title = TITLE, note = note, filter = bag.holds, cancel = false }
  if not item then return end
  local spare = math.min(-room, trefoil.item(item))
  local count = spare > 1 and trefoil.pick_number { title = trefoil.item_facts(item).title, max = spare } or nil
  if count or spare == 1 then trefoil.take(item, count or 1) end
  if bag.room() < 0 then trefoil.again() end
end

---@param options { size: integer|fun(): integer }
function bag.limit(options)
  trefoil.check_keys(options, { "size" })
  size = options.size
  trefoil.step { name = "make_room", doc = "Has the player leave items until the rest fit.", run = make_room }
  trefoil.on_gain {
    allow = function(item, count, source) return source ~= "shop" or not bag.holds(item) or bag.room() >= count end,
    after = { make_room = true },
  }
end

return bag
