local words = { "b", "a", c = 2 ^ 0.5 }

trefoil.step {
  name = "wish",
  run = function(value)
    local copy = setmetatable({}, { __index = words })
    for key, word in pairs(words) do copy[#copy + 1] = ("%s=%5s"):format(key, word) end
    table.sort(copy, function(a, b) return a > b end)
    local text = table.concat(copy, ","):gsub("(%w+)=", "%1:"):rep(2)
    print(pcall(trefoil.wait, #text % 3))
    print(select(2, pcall(error, { value })), math.floor(math.sin(1) * 9), utf8.len(text), tostring(copy))
  end,
}
