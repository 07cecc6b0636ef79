-- Writes down everything in which stock Lua differs between runs or systems.
local survey = {}

local ODD = { 0.0, -0.0, 0.5, 2.5, -1.5, 0.1, 1e15, 1e100, 1e-310, 2 ^ 53, 2 ^ 63, 1 / 0, -1 / 0, 0 / 0, -(0 / 0) }
local FORMATS = { "%s", "%q", "%a", "%g", "%e", "%.0f", "%.3f", "%+012.4f", "%-10.2E", "%#.17g" }
local FUNCTIONS = { "sin", "cos", "tan", "asin", "acos", "atan", "exp", "log", "sqrt", "deg", "rad" }
local NUMERALS = { "1e-320", "0.1", "0x1.8p3", "9007199254740993.0", "9223372036854775808", "1,5", "nan", " 1e309 " }

---@param note fun(...: any)
---@param x number
local function numbers(note, x)
  for _, format in ipairs(FORMATS) do note(format:format(x)) end
  for _, name in ipairs(FUNCTIONS) do note(("%a"):format(math[name](x))) end
  note(("%a %a %a %a %a"):format(x ^ 1.7, 1.7 ^ x, x ^ -3, x % 0.3, math.atan(x, -2)), x // 0.7, math.tointeger(x))
end

---@param note fun(...: any)
---@param seed integer
local function tables(note, seed)
  local mixed, list = { [true] = 1, [false] = 2, [0.5] = 3 }, {}
  for i = 1, 12 do
    mixed["k" .. i * seed % 17], mixed[i * seed % 23], mixed[{}], mixed[function() return i end] = i, i, i, -i
    list[i] = { rank = i * seed % 3, i }
  end
  for key, value in pairs(mixed) do note(key, value) end
  note(next(mixed, seed % 23))
  table.sort(list, function(a, b) return a.rank < b.rank end)
  for _, item in ipairs(list) do note(item[1]) end
  list[seed % 12 + 1] = nil
  note(#list, #{ 1, nil, 3, nil }, select("#", table.unpack(list)))
end

---@param note fun(...: any)
local function text(note)
  note("a" < "B", "é" < "z", ("éi"):upper(), ("é"):find("%a"), ("\v"):find("%s"), tostring(print))
  note(("%5d|%-5x|%c"):format(math.mininteger, -1, 65), ("ab"):rep(400):gsub("b", "%0%0"))
  for _, numeral in ipairs(NUMERALS) do note(("%q"):format(tonumber(numeral))) end
  note(pcall(string.rep))
  local depth = 0
  local function dive()
    depth = depth + 1
    pcall(dive)
  end
  dive()
  note(depth)
end

---@param seed integer
---@return string
function survey.text(seed)
  local lines = {}
  local function note(...)
    for i = 1, select("#", ...) do lines[#lines + 1] = tostring((select(i, ...))) end
  end
  numbers(note, ODD[seed % #ODD + 1])
  numbers(note, (math.random() - 0.5) * 10 ^ math.random(-3, 7))
  tables(note, seed)
  if seed % 100 == 0 then text(note) end
  return table.concat(lines, " ")
end

---@param seed integer
---@return integer
function survey.hash(seed)
  local hash = 0
  for _, code in utf8.codes(survey.text(seed)) do hash = (hash * 31 + code) % 1000003 end
  return hash
end

return survey
