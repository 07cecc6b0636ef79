-- Credits that roll up the screen.
--
--   local credits = require "kit.credits"
--   credits.add { heading = "The Long Way Home", size = 64 }
--   credits.add { heading = "Drawn by", names = { "Ada Finch", "Bo Reed" }, look = "bee" }
--
-- The step `{credits: true}` rolls them, in the order in which they were added, and waits. The player can end them
-- early with `ability`, unless the step has `skip: false`. Headings are translated, and names are not.

---@class kit.Credit
---@field heading? string
---@field names? string[]
---@field look? string Shown above the heading.
---@field size? number The size of the heading.

local credits = {}

local WIDTH, HEIGHT = 1280, 720
local NIGHT, GOLD, PAPER = 0x2A1B2E, 0xFFCB3D, 0xFFFAF0
local GAP, FADE = 70, 30

---@type { y: number, height: number, text: any, look: string?, size: number?, color: integer? }[]
local rows = {}
local length = 0

---@param row table
---@param height number
local function append(row, height)
  row.y, row.height = length + height / 2, height
  rows[#rows + 1] = row
  length = length + height
end

---@param credit kit.Credit
function credits.add(credit)
  trefoil.check_keys(credit, { "heading", "names", "look", "size" })
  local size = credit.size or 30
  if credit.look then append({ look = credit.look }, 130) end
  if credit.heading then append({ text = trefoil.line(credit.heading), size = size, color = GOLD }, size * 1.6) end
  for _, name in ipairs(credit.names or {}) do
    append({ text = name, size = 40, color = PAPER }, 54)
  end
  length = length + GAP
end

---@param age integer
---@param ticks integer
---@return trefoil.Widget[]
local function draw(age, ticks)
  local widgets = { { box = "plain", color = NIGHT, opacity = math.min(age, ticks - age, FADE) / FADE } }
  local top = HEIGHT - (length + HEIGHT) * (age - FADE) / (ticks - 2 * FADE)
  for _, row in ipairs(rows) do
    local y = top + row.y
    -- A row fades at the top and the bottom, since the window may be taller than this.
    local opacity = math.min(math.min(y, HEIGHT - y) / 90, 1)
    if opacity > 0 and row.look then
      widgets[#widgets + 1] =
        { look = row.look, x = WIDTH / 2, y = y, width = 300, height = row.height, opacity = opacity }
    elseif opacity > 0 then
      widgets[#widgets + 1] =
        { text = row.text, x = WIDTH / 2, y = y, size = row.size, color = row.color, opacity = opacity }
    end
  end
  return widgets
end

trefoil.step {
  name = "credits",
  doc = "Rolls the credits, and waits.",
  props = { speed = { initial = 90, min = 10, max = 1000, doc = "Of the screen's 720 units, a second." }, skip = true },
  run = function(_, props)
    local ticks = math.ceil((length + HEIGHT) * 60 / props.speed) + 2 * FADE
    trefoil.screen { ticks = ticks, cancel = props.skip, draw = function(age) return draw(age, ticks) end }
  end,
}

return credits
