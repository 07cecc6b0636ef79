-- A timed round with a score, and a record that saves keep.
--
--   local minigame = require "kit.minigame"
--   minigame.add { name = "harvest", title = "Berry Dash", seconds = 20, picture = "berry" }
--
-- Its room needs a clock with the same name, whose `on_active` runs after each round:
--
--   - {type: round_clock, name: harvest, at: [0, 0, 0], on_active: [{berries: round_score()}]}
--
-- The steps are `{start_round: harvest}`, `{add_score: 1}` and, to end it early, `{end_round: true}`. Expressions have
-- `in_round()`, `round_score()` and `round_record("harvest")`. The clock stops during talk and battles, and leaving
-- the room gives the round up.

---@class kit.Minigame
---@field name string
---@field title string
---@field seconds number
---@field picture? string A picture for the score.

local minigame = {}

local INK, RED = 0x38222B, 0xE8493F
local SCORE, RECORD, NEW_RECORD = trefoil.line "Score: {0}", trefoil.line "Record: {0}", trefoil.line "A new record!"

-- `round` is the number of the game that is being played, or 0.
local game = trefoil.state { round = 0, round_score = 0, round_left = { initial = 0, mark = "timer" } }
local games, numbers = {}, {}

---@param spec kit.Minigame
function minigame.add(spec)
  trefoil.check_keys(spec, { "name", "title", "seconds", "picture" })
  if not spec.name or not spec.title or type(spec.seconds) ~= "number" or spec.seconds <= 0 then
    error("a minigame needs a name, a title and a number of seconds above 0", 2)
  end
  local record, ticks, picture = "record_" .. spec.name, math.ceil(spec.seconds * 60), spec.picture or "star"
  trefoil.state { [record] = 0 }
  local title = trefoil.line(spec.title)
  games[#games + 1] = { name = spec.name, title = title, ticks = ticks, picture = picture, record = record }
  numbers[spec.name] = #games
end

---@param name string
---@return integer
local function number_of(name) return numbers[name] or error("there is no minigame called " .. tostring(name)) end

---@return table? # The game that is being played in this room.
local function playing()
  local now = games[game.round]
  return now and trefoil.find(now.name) and now
end

trefoil.step {
  name = "start_round",
  run = function(name)
    local number = number_of(name)
    if not trefoil.find(name) then error("this room needs a round_clock called " .. name) end
    game.round, game.round_score, game.round_left = number, 0, games[number].ticks
    trefoil.sound "ready"
  end,
}

trefoil.step {
  name = "add_score",
  run = function(points)
    if playing() then game.round_score = math.max(game.round_score + points, 0) end
  end,
}

trefoil.step { name = "end_round", run = function() game.round_left = 0 end }

trefoil.step {
  name = "round_result",
  doc = "The clock runs this when a round ends.",
  run = function()
    local now, score = playing(), game.round_score
    if not now then return end
    local beaten = score > game[now.record]
    game.round, game[now.record] = 0, math.max(score, game[now.record])
    trefoil.sound(beaten and "level_up" or "success")
    local card = {
      { box = "card", x = 640, y = 340, width = 520, height = 300 },
      { picture = now.picture, x = 640, y = 186, width = 110, height = 110 },
      { text = now.title, x = 640, y = 274, size = 34, color = INK },
      { text = { SCORE, score }, x = 640, y = 350, size = 56, color = INK },
      { text = beaten and NEW_RECORD or { RECORD, game[now.record] }, x = 640, y = 428, color = RED },
    }
    trefoil.screen { ticks = 150, cancel = false, draw = function() return card end }
  end,
}
local result = trefoil.steps { { round_result = true } }

trefoil.func { name = "in_round", run = function() return playing() ~= nil end }
trefoil.func { name = "round_score", run = function() return game.round_score end }
trefoil.func { name = "round_record", run = function(name) return game[games[number_of(name)].record] end }

trefoil.object {
  name = "round_clock",
  doc = "Times the minigame that has its name. It becomes active when a round ends.",
  watches = true,
  start = function() game.round = 0 end,
  update = function(self)
    if game.round ~= numbers[self.name] then return self:sleep() end
    if game.round_left == 0 then
      self.active = trefoil.start(result)
    elseif not trefoil.in_event() then
      self.active = false
      game.round_left = game.round_left - 1
      if game.round_left % 60 == 0 and game.round_left <= 180 then trefoil.sound "beep" end
    end
  end,
}

trefoil.hud {
  draw = function()
    local now, left = playing(), game.round_left
    return now and { { timer = left, bar = left / now.ticks }, { picture = now.picture, text = game.round_score } }
  end,
}

return minigame
