"""What a tournament itself costs: time for an outside program's move, and memory for a game.

python benchmarks/runner_cost.py    # It needs Lua.
"""

import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import sixgames as sg

# It plays a fixed list of moves, so that nearly all the time that it takes is the runner's.
REPLAYING_BOT = """
local script, played = {}, 0
for move in os.getenv("MOVES"):gmatch("%S+") do script[#script + 1] = move end
io.stdout:setvbuf("line")
for line in io.lines() do
  local command = line:sub(1, 3)
  if line == "ugi" then print("ugiok")
  elseif command == "isr" then print("readyok")
  elseif command == "pos" then played = math.max(select(2, line:gsub(" ", " ")) - 2, 0)
  elseif command == "go " then print("bestmove " .. script[played + 1]) end
end
"""
COMMAND = ["lua5.4", "-e", REPLAYING_BOT]
GAMES = 100


def seconds_through_the_runner(name: str) -> float:
    bot = sg.Program(COMMAND)
    with ThreadPoolExecutor(1) as one_at_a_time:
        start = time.perf_counter()
        result = sg.arena(
            name, bot, bot, GAMES, 0, one_at_a_time, opening_moves=0, clock=sg.Clock(60)
        )
        seconds = time.perf_counter() - start
    assert not result.forfeits
    return seconds


def seconds_through_bare_pipes(moves: list[str]) -> float:
    """The baseline: the same lines, made beforehand, with no rules and no clock."""
    games = (" ".join(["moves", *moves[:n]]) if n else "" for n in range(len(moves)))
    lines = [f"position startpos {game}".strip().encode() + b"\ngo depth 1\n" for game in games]
    with subprocess.Popen(COMMAND, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as bot:
        assert bot.stdin
        assert bot.stdout
        start = time.perf_counter()
        for line in lines * GAMES:
            bot.stdin.write(line)
            bot.stdout.read(100)
        return time.perf_counter() - start


def measure_time(name: str) -> None:
    moves = sg.arena(name, sg.Engine(2), sg.Engine(2), 2, opening_moves=0).games[0].history
    assert moves
    os.environ["MOVES"] = " ".join(moves)
    runs = [(seconds_through_the_runner(name), seconds_through_bare_pipes(moves)) for _ in range(7)]
    whole, bare = (
        1e6 * statistics.median(times) / GAMES / len(moves) for times in zip(*runs, strict=True)
    )
    print(
        f"{name}, {len(moves)} moves a game: {whole:.1f} µs a move; "
        f"bare pipes {bare:.1f} µs; ratio {whole / bare:.2f}"
    )


def peak_bytes() -> int:
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) * 1024 for line in status if line.startswith("VmHWM"))


def measure_memory(name: str) -> None:
    players = {"one": sg.Engine(algorithm="random"), "two": sg.Engine(1)}
    sg.tournament(name, players, 1000)
    before = peak_bytes()
    games = sg.tournament(name, players, 100_000).games
    grown = (peak_bytes() - before) / len(games)
    text = statistics.mean(len(" ".join(game.history or ())) for game in games)
    print(f"{name}, 100,000 games: {grown:.0f} bytes a game, of which the moves are {text:.0f}")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure_memory(sys.argv[1])
    else:
        for game in ("focus", "sixteen_soldiers", "paratrooper"):
            measure_time(game)
        for game in ("wythoff", "sixteen_soldiers"):  # Each needs a new process.
            subprocess.run([sys.executable, __file__, game], check=True)
