-- A perfect UGI bot for Wythoff's game: sixgames arena wythoff 'ugi=lua wythoff_bot.lua' 4
local x, y
-- The mover has lost if the smaller pile is the difference times the golden ratio, rounded down.
local function is_lost(a, b)
  return math.min(a, b) == math.floor(math.abs(a - b) * (1 + math.sqrt(5)) / 2)
end

local function choose() -- A move is the stones to take from each pile.
  for n = 1, math.max(x, y) do
    for _, take in ipairs({ { n, 0 }, { 0, n }, { n, n } }) do
      local a, b = x - take[1], y - take[2]
      if a >= 0 and b >= 0 and is_lost(a, b) then return take[1] .. "," .. take[2] end
    end
  end
  return x > 0 and "1,0" or "0,1"
end

io.stdout:setvbuf("line") -- The host must get each answer at once.
for line in io.lines() do
  local command = line:match("%S+")
  if command == "ugi" then print("id name Wythoff bot\nugiok")
  elseif command == "isready" then print("readyok")
  elseif command == "position" then
    local a, b = line:match("fen (%d+) (%d+)")
    x, y = tonumber(a or 13), tonumber(b or 21)
    for i, j in line:gmatch("(%d+),(%d+)") do x, y = x - tonumber(i), y - tonumber(j) end
  elseif command == "go" then print("bestmove " .. choose())
  elseif command == "quit" then break end
end
