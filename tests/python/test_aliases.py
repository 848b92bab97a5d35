import json
import pickle

import pytest

import sixgames as sg
from sixgames._cli import main


@pytest.mark.parametrize(
    ("alias", "name"),
    [
        ("Sholo Guti", "sixteen_soldiers"),
        ("16-soldiers", "sixteen_soldiers"),
        ("domination", "focus"),
        ("bimaru", "battleship"),
        ("battleships", "battleship"),
        ("Морской бой", "battleship"),
        ("ТАК ТИКЛЬ", "tac_tickle"),
        ("цзяньшидзы", "wythoff"),
        ("jianshizi", "wythoff"),
        ("Wythoff’s game", "wythoff"),
    ],
)
def test_an_alias_gives_way_to_the_name(alias, name):
    assert sg.Match(alias).name == name
    assert repr(pickle.loads(pickle.dumps(sg.rl.Batch(alias, 2)))) == f"<Batch of 2 {name} matches>"
    spec = sg.rl.gymnasium_env(alias).spec
    assert (spec.name, spec.kwargs["name"]) == (name, name)
    assert sg.rl.pettingzoo_env(alias).metadata["name"] == f"sixgames_{name}_v1"


def test_an_arena_goes_on_under_another_name(tmp_path):
    players = sg.Engine(level=1), sg.Engine(level=2)
    sg.arena("jianshizi", *players, 2, log=tmp_path / "log")
    assert sg.arena("wythoff", *players, 4, log=tmp_path / "log").resumed == 2


def test_the_list_shows_aliases(capsys):
    main(["list"])
    assert "also called: domination\n" in capsys.readouterr().out
    main(["list", "--json"])
    aliases = {game["name"]: game["aliases"] for game in json.loads(capsys.readouterr().out)}
    assert (aliases["focus"], aliases["paratrooper"]) == (["domination"], [])
