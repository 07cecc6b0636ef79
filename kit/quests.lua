-- Quests, with a board that offers them and a log in the pause menu.
--
--   local quests = require "kit.quests"
--   quests.add {
--     name = "sweets", title = "A sweet tooth", description = "Bring the cricket some honey.",
--     ready = function() return trefoil.item("honey") > 0 end,
--     reward = { { take = "honey" }, { berries = 10 } },
--   }
--
-- The step {quest_board: true} opens the board, as in {type: npc, look: quest_board, say: [{quest_board: true}]}.
-- There the player takes quests, and hands in those that are ready. Elsewhere, use the steps {start_quest: sweets} and
-- {finish_quest: sweets}, and ask with quest_taken("sweets"), quest_ready("sweets") and quest_done("sweets").

---@class kit.Quest
---@field name string What steps and expressions call it.
---@field title string
---@field description string
---@field listed? boolean|fun(): boolean Whether the board has it before it is taken. By default, it does.
---@field ready? fun(): boolean Whether it can be handed in. Without this, only `finish_quest` ends it.
---@field reward? table Steps for when it is finished.

local BOARD, LOG, NOTHING = trefoil.line "Quest board", trefoil.line "Quests", trefoil.line "Nothing is posted."
local STARTED, FINISHED = trefoil.line "New quest: {0}", trefoil.line "Quest complete: {0}"
local STAGES = {
  new = { number = trefoil.line "New", picture = "bubble_alert" },
  taken = { number = trefoil.line "Taken", picture = "icons/clock" },
  ready = { number = trefoil.line "Ready", picture = "star" },
  done = { number = trefoil.line "Done", picture = "tick" },
}

local game = trefoil.state {}
local quests, in_order, by_name = {}, {}, {}

---@param quest kit.Quest
function quests.add(quest)
  trefoil.check_keys(quest, { "name", "title", "description", "listed", "ready", "reward" })
  if type(quest.name) ~= "string" or type(quest.title) ~= "string" or type(quest.description) ~= "string" then
    error("a quest needs a name, a title and a description", 2)
  end
  if quest.ready and type(quest.ready) ~= "function" then error("a quest's 'ready' is a function", 2) end
  if by_name[quest.name] then error("there is a quest called '" .. quest.name .. "' already", 2) end
  local field = "quest_" .. quest.name
  trefoil.state { [field] = { initial = "new", choices = { "new", "taken", "done" } } }
  by_name[quest.name] = {
    field = field, listed = quest.listed, ready = quest.ready, reward = trefoil.steps(quest.reward or {}),
    title = trefoil.line(quest.title), description = trefoil.line(quest.description),
  }
  in_order[#in_order + 1] = by_name[quest.name]
end

local function named(name)
  return by_name[name] or error("there is no quest called '" .. tostring(name) .. "'")
end

---@return "new"|"taken"|"ready"|"done"
local function stage_of(quest)
  local stage = game[quest.field]
  return stage == "taken" and quest.ready and quest.ready() and "ready" or stage
end

local function row_of(quest, stage)
  local shown = STAGES[stage]
  return { title = quest.title, detail = quest.description, number = shown.number, picture = shown.picture }
end

local function start(quest)
  if game[quest.field] ~= "new" then return end
  game[quest.field] = "taken"
  trefoil.sound("study")
  trefoil.say { STARTED, quest.title }
end

local function finish(quest)
  if game[quest.field] == "done" then return end
  game[quest.field] = "done"
  trefoil.sound("success")
  trefoil.say { FINISHED, quest.title }
  trefoil.run(quest.reward)
end

local NOT_YET = trefoil.line "This is not finished yet."

local function open_board()
  local rows, posted = {}, {}
  for _, quest in ipairs(in_order) do
    local stage, listed = stage_of(quest), quest.listed
    if type(listed) == "function" then listed = listed() or false end
    if stage == "taken" or stage == "ready" or stage == "new" and listed ~= false then
      posted[#posted + 1], rows[#rows + 1] = quest, row_of(quest, stage)
      rows[#rows].disabled = stage == "taken" and NOT_YET
    end
  end
  local quest = posted[trefoil.list { title = BOARD, rows = rows, empty = NOTHING }]
  if not quest then return end
  if game[quest.field] == "new" then start(quest) else finish(quest) end
end

trefoil.step { name = "quest_board", doc = "Opens the quest board.", run = open_board }
trefoil.step { name = "start_quest", doc = "Puts a quest in the log.", run = function(name) start(named(name)) end }
trefoil.step { name = "finish_quest", doc = "Ends and rewards a quest.", run = function(name) finish(named(name)) end }

trefoil.func { name = "quest_taken", run = function(name) return game[named(name).field] == "taken" end }
trefoil.func { name = "quest_ready", run = function(name) return stage_of(named(name)) == "ready" end }
trefoil.func { name = "quest_done", run = function(name) return game[named(name).field] == "done" end }

-- What can be handed in comes first, and what is done comes last.
---@return trefoil.Row[]
local function log_rows()
  local rows = {}
  for _, stage in ipairs { "ready", "taken", "done" } do
    for _, quest in ipairs(in_order) do
      if stage_of(quest) == stage then rows[#rows + 1] = row_of(quest, stage) end
    end
  end
  return rows
end

trefoil.page { title = LOG, rows = log_rows, when = function() return #log_rows() > 0 end }

return quests
