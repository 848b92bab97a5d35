import json
import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

import sixgames as sg
from sixgames._cli import main
from sixgames.sixteen_soldiers import Tables

LONGEST = "b../.../...../...../...../w..../...../.../w.. w"


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    return Tables.build(tmp_path_factory.mktemp("tables"), pieces=4)


def test_a_pickled_engine_keeps_its_tables_and_wins_by_the_shortest_way(tables):
    engine = pickle.loads(pickle.dumps(sg.Engine(tables=tables, seed=1)))
    match = sg.Match("sixteen_soldiers", position=LONGEST)
    assert sg.solve(match, tables=tables).distance == 31
    while not match.is_over:
        match.play(engine.choose(match))
    assert (match.winner, len(match.history)) == (0, 31)


def test_the_search_probes_the_tables(tables):
    # Five soldiers, and a capture that leaves three against one.
    position = "b../.../...../...../..b../..w../...../.../w.w w"
    match = sg.Match("sixteen_soldiers", position=position)
    assert sg.Engine(depth=2, tables=tables).analyze(match).score > 900_000
    assert sg.Engine(depth=2).analyze(match).score < 900_000
    assert sg.solve(match, tables=tables).value == 1


def test_tables_of_the_other_rule_are_refused(tables):
    match = sg.Match("sixteen_soldiers", position=LONGEST, capture="compulsory")
    with pytest.raises(sg.InvalidOption, match="made for optional"):
        sg.solve(match, tables=tables)
    with pytest.raises(sg.InvalidOption, match="made for optional"):
        sg.Engine(tables=tables).choose(match)


def test_parts_build_side_by_side(tables, tmp_path):
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda part: Tables.build(tmp_path, part=part), Tables.parts_for(4) * 2))
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {
        file.name: file.read_bytes() for file in tables.folder.iterdir()
    }


def test_an_interrupted_build_resumes(tmp_path):
    def interrupt(part, done):
        if part == "3v1":
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Tables.build(tmp_path, 4, capture="Compulsory", on_progress=interrupt)
    assert Tables.open(tmp_path).parts == ["1v1", "2v1"]
    tables = Tables.build(tmp_path, 4, capture="compulsory")
    assert (tables.pieces, tables.capture) == (4, "compulsory")


@pytest.mark.parametrize(
    "settings",
    [{"pieces": 8}, {"pieces": "5"}, {"capture": "x"}, {"part": 3}, {"threads": 0}, {"stop": 1}],
)
def test_bad_settings_make_nothing(tmp_path, settings):
    with pytest.raises(sg.Error):
        Tables.build(tmp_path / "new", **settings)
    assert not list(tmp_path.iterdir())


def test_the_command(tmp_path, capsys):
    def run(*arguments):
        assert main(["tables", *arguments, str(tmp_path), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    assert run("build", "--pieces", "3")["parts"] == ["1v1", "2v1"]
    assert run("verify")["verified"] > 10_000
    assert [row["won"] for row in run("show")["statistics"]] == [112, 9_486, 348]

    (tmp_path / "2v1.table").write_bytes(b"")
    assert main(["tables", "show", str(tmp_path)]) == 2
    assert "2v1.table is cut short" in capsys.readouterr().err
