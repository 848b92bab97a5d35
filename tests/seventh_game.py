"""Run by scripts/check-packages, with the module of examples/connect_four on the path."""

import pickle
import subprocess
import sys

import connect_four  # noqa: F401  (it registers the game)

import sixgames as sg

match = sg.Match("Connect Four")
assert sg.perft(match, 7) == 823_536
for move in "112233":
    match.play(move)
assert sg.Engine(level=3).choose(match) == "4"
assert pickle.loads(pickle.dumps(match)).position == match.position
assert match.position in match.svg()
assert sg.solve(sg.Match("connect_four", width=4, height=4)).value == 0
assert sg.arena("connect_four", sg.Engine(level=3), sg.Engine(level=1), 20).score > 0.7
assert not match.is_legal("9")
command = [sys.executable, "-m", "sixgames", "list", "--import", "connect_four"]
assert "connect_four" in subprocess.check_output(command, text=True)
print("Connect Four plays from Python.")
