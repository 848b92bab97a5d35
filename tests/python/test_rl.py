import copy
import hashlib
import pickle
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

import sixgames as sg
from sixgames.rl import Batch, GuidedSearch, legal_mask, self_play, shapes, symmetries

ARRAYS = ("observations", "legal_mask", "to_move", "rewards", "terminated", "truncated")
FLEET = "a1-a4 c1-c3 e1-e3 g1-g2 i1-i2 a6-b6 d6 f6 h6 j6"
SMALL_SEA = {"width": 4, "height": 4, "ships": [2, 1]}


def random_actions(batch, random):
    return (random.random(batch.legal_mask.shape) * batch.legal_mask).argmax(axis=1)


def arrays_of(batch):
    return [getattr(batch, name).tolist() for name in ARRAYS]


def knows_nothing(match):
    actions = shapes(match).actions
    return lambda observations: (np.ones((len(observations), actions)), np.zeros(len(observations)))


# If one of these changes, trained networks break: raise the encoding's version.
@pytest.mark.parametrize(
    ("name", "digest"),
    [
        ("battleship", "e1f96a64"),
        ("focus", "29fc57d5"),
        ("paratrooper", "1d24244b"),
        ("sixteen_soldiers", "d4f299aa"),
        ("tac_tickle", "e053211b"),
        ("wythoff", "41766336"),
    ],
)
def test_version_1_of_the_encoding_stays_as_it_is(name, digest):
    match = sg.Match(name, **({"fleets": [FLEET, FLEET]} if name == "battleship" else {}))
    seen = hashlib.sha256(" ".join(map(match.move_of, range(shapes(match).actions))).encode())
    while not match.is_over and len(match.history) < 300:
        seen.update(match.observation(0).tobytes() + match.observation(1).tobytes())
        legal = np.flatnonzero(legal_mask(match))
        match.play(match.move_of(legal[len(match.history) ** 2 // 3 % len(legal)]))
    assert (sg.rl.ENCODING_VERSION, seen.hexdigest()[:8]) == (1, digest)


@pytest.mark.parametrize("name", ["focus", "paratrooper", "sixteen_soldiers", "tac_tickle"])
def test_planes_show_the_pieces_from_each_side(name):
    random, match, depth = np.random.default_rng(0), sg.Match(name), 5 if name == "focus" else 1
    while not match.is_over and len(match.history) < 150:
        match.play(random.choice(match.legal_moves()))
        for player in (0, 1):
            expected = np.zeros((2 * depth, *shapes(match).observation[1:]))
            for cell, owners in match.pieces().items():
                for level, owner in enumerate(reversed(owners)):
                    plane = depth * (owner != player) + level
                    expected[plane, int(cell[1:]) - 1, ord(cell[0]) - ord("a")] = 1
            assert np.array_equal(match.observation(player)[: 2 * depth], expected)


@pytest.mark.parametrize("mask", ["~..../...../..~../.....", "/".join(["." * 16] * 16)])
@pytest.mark.parametrize("numbers", [True, False])
def test_battleship_planes_show_each_answer(mask, numbers):
    match = sg.Match("battleship", seed=1, mask=mask, ships=[2, 1], numbers=numbers)
    expected = np.zeros((2, *match.observation().shape), np.int8)
    expected[:, 0] = [[cell == "." for cell in row] for row in mask.split("/")]

    def place(cell):
        return int(cell[1:]) - 1, ord(cell[0]) - ord("a")

    fleets = [sg.battleship.Fleet(text) for text in match.options["fleets"]]
    for player, fleet in enumerate(fleets):
        for cell in fleet.cells:
            expected[player, 5][place(cell)] = 1
    random = np.random.default_rng(0)
    while not match.is_over:
        mover, cell = match.to_move, str(random.choice(match.legal_moves()))
        assert (match.observation() == expected[mover]).all()
        answer, *number = match.play(cell).answer.split()
        expected[1 - mover, 6][place(cell)] = 1
        row, column = place(cell)
        expected[mover, :4, row, column] = 0, answer == "miss", int(*number), answer == "hit"
        if answer == "sunk":
            for part in next(ship for ship in fleets[1 - mover].ships if cell in ship):
                row, column = place(part)
                expected[mover, 3:5, row, column] = 0, 1


def test_battleship_planes_hold_the_answers_and_no_more():
    def after_shots(enemy):
        match = sg.Match("battleship", width=5, height=5, ships=[2, 1, 1], fleets=[own, enemy])
        for shot in ("a1", "c1", "b2", "e1"):
            match.play(shot)
        return match

    own = "a5-b5 e5 e3"
    match, other = after_shots("a1-a2 c1 e4"), after_shots("a1-a2 c1 c5")
    assert np.array_equal(match.observation(0), other.observation(0))
    assert not np.array_equal(match.observation(1), other.observation(1))
    unshot, miss, number, hit, sunk, ships, shots = match.view(0).observation()
    assert (unshot.sum(), miss[1, 1], number[1, 1], hit[0, 0], sunk[0, 2]) == (22, 1, 3, 1, 1)
    assert (ships.sum(), ships[2, 4], shots.sum(), shots[0, 4]) == (4, 1, 1, 1)
    with pytest.raises(sg.Error, match="player 0's view"):
        match.view(0).observation(1)
    search = GuidedSearch(knows_nothing(match), simulations=64)
    assert search.analyze(match).visits.tolist() == search.analyze(other).visits.tolist()


def test_symmetries_turn_whole_arrays():
    batch, match = Batch("wythoff", size=3, piles=(2, 3)), sg.Match("wythoff", piles=(3, 2))
    swap = symmetries(match)[1]
    assert (swap.turn_observations(batch.observations) == match.observation()).all()
    assert (swap.turn_actions(batch.legal_mask) == legal_mask(match)).all()
    with pytest.raises(sg.InvalidOption, match="must end in"):
        swap.turn_actions(batch.observations)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Batch("wythoff", piles=(10**18, 1)), sg.TooLarge, "limit is 10000"),
        (lambda: sg.Match("wythoff", "10001 1").observation(), sg.TooLarge, "limit is 10000"),
        (lambda: sg.Match("wythoff", "30 1").observation(), sg.InvalidOption, "pile of 30"),
        (lambda: Batch("wythoff", piles=(0, 0)), sg.InvalidOption, "over before"),
        (lambda: Batch("focus", size=10**12), sg.TooLarge, "at most"),
        (lambda: Batch("focus", size=0), sg.InvalidOption, "size"),
        (lambda: Batch("focus", threads=999), sg.InvalidOption, "threads"),
        (lambda: Batch("focus", startr="red"), sg.InvalidOption, "starter"),
        (lambda: sg.Match("focus").move_of(-1), sg.IllegalMove, "out of range"),
        (lambda: sg.Match("focus").move_of(2**40), sg.IllegalMove, "out of range"),
        (lambda: sg.Match("tac_tickle").action_of("a1-c3"), sg.IllegalMove, "never a move"),
        (lambda: GuidedSearch(print, 10**9), sg.TooLarge, "simulations"),
        (lambda: GuidedSearch(print, noise=float("nan")), sg.InvalidOption, "noise"),
        (lambda: self_play("focus", print), sg.InvalidOption, "takes a Batch"),
        (lambda: self_play(Batch("focus", 1, 0, True), print), sg.InvalidOption, "auto_reset"),
    ],
)
def test_bad_set_ups_are_refused(call, error, words):
    with pytest.raises(error, match=words):
        call()


@pytest.mark.parametrize(
    ("method", "argument", "error", "words"),
    [
        ("step", [0, 0, 1], sg.IllegalMove, r"actions\[2\] is 1"),
        ("step", [0, 48, 0], sg.IllegalMove, r"actions\[1\] is out of range"),
        ("step", np.array([0, 2**32, 0]), sg.IllegalMove, r"actions\[1\]"),
        ("step", [0, 2**80, 0], sg.IllegalMove, r"actions\[1\]"),
        ("step", [0, 1.5, 0], sg.InvalidOption, r"actions\[1\] must be an integer"),
        ("step", [0, 0, "a1-a2"], sg.InvalidOption, r"actions\[2\] must be an integer"),
        ("step", [0, [0], 0], sg.InvalidOption, r"actions\[1\] must be an integer"),
        ("step", np.ones(3, bool), sg.InvalidOption, r"actions\[0\] must be an integer"),
        ("step", np.ones((3, 1), int), sg.InvalidOption, r"shape \(3,\), not shape \(3, 1\)"),
        ("step", None, sg.InvalidOption, "shape"),
        ("reset", [0, 2, 1], sg.InvalidOption, r"mask\[1\]"),
        ("reset", [True], sg.InvalidOption, "shape"),
        ("take", [0, 3], sg.InvalidOption, r"indices\[1\]"),
    ],
)
def test_a_refused_call_moves_no_match(method, argument, error, words):
    batch = Batch("tac_tickle", size=3)
    before = arrays_of(batch)
    with pytest.raises(error, match=words):
        getattr(batch, method)(argument)
    assert arrays_of(batch) == before


def test_endings_and_resets():
    batch = Batch("wythoff", size=2, piles=(2, 2), max_steps=2)
    start, action_of = batch.observations, batch.match(0).action_of
    batch.step([action_of("2,2"), action_of("1,0")])
    batch.step([-1, action_of("1,0")])
    assert (batch.terminated.tolist(), batch.truncated.tolist()) == ([True, False], [False, True])
    assert not batch.rewards.any()
    assert not batch.legal_mask.any()
    batch.reset(batch.truncated)
    assert (batch.terminated.tolist(), batch.truncated.tolist()) == ([True, False], [False, False])
    assert np.array_equal(batch.observations[1], start[1])

    batch = Batch("wythoff", size=1, auto_reset=True, piles=(2, 2), misere=True, max_steps=1)
    batch.step([action_of("2,2")])
    assert arrays_of(batch)[3:] == [[[-1, 1]], [True], [False]]
    assert np.array_equal(batch.observations[0], start[0])


def test_a_draw_by_repetition_terminates():
    batch = Batch("tac_tickle", size=1)
    for move in ["a1-a2", "a4-a3", "a2-a1", "a3-a4"] * 2:
        assert not batch.terminated[0]
        batch.step([batch.match(0).action_of(move)])
    assert arrays_of(batch)[3:] == [[[0, 0]], [True], [False]]


def test_the_draw_rules_count_from_a_capture():
    moves = ["c4-c5", "c6xc4", "c3xc5", *["c7-c6", "c2-c3", "c6-c7", "c3-c2"] * 2]
    for options, length in [({}, 11), ({"quiet_limit": 5}, 8)]:
        batch = Batch("sixteen_soldiers", size=1, **options)
        for move in moves[:length]:
            assert not batch.terminated[0]
            batch.step([batch.match(0).action_of(move)])
        assert batch.terminated[0]
        assert batch.match(0).is_over


def test_given_fleets_are_kept_and_the_others_redrawn():
    batch = Batch("battleship", size=4, fleets=[None, FLEET])
    fleets = [batch.match(i).options["fleets"] for i in range(4)]
    batch.reset()
    fleets += [batch.match(i).options["fleets"] for i in range(4)]
    assert [len(set(column)) for column in zip(*fleets, strict=True)] == [8, 1]
    assert np.array_equal(batch.observations[3], batch.match(3).observation())


@pytest.mark.parametrize("auto_reset", [False, True])
@pytest.mark.parametrize("name", sg.names())
def test_copies_of_a_batch_play_on_alike(name, auto_reset):
    random, batch = np.random.default_rng(1), Batch(name, 8, 2, auto_reset, max_steps=30)
    for _ in range(25):
        batch.step(random_actions(batch, random))
    order = [3, 3, 0]
    twins, taken = [copy.deepcopy(batch), pickle.loads(pickle.dumps(batch))], batch.take(order)
    for _ in range(20):
        assert arrays_of(batch) == arrays_of(twins[0]) == arrays_of(twins[1])
        assert np.array_equal(taken.observations, batch.observations[order])
        actions = random_actions(batch, random)
        for each in (batch, *twins):
            each.step(actions)
        taken.step(actions[order])
    assert batch.take([]).observations.shape == (0, *batch.shapes.observation)


def test_threads_may_share_a_batch():
    batch = Batch("wythoff", size=64, piles=(400, 0), threads=2)
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: batch.step(np.zeros(64, np.int8)), range(200)))
    assert batch.match(63).position == "200 0"


def test_the_search_finds_wins_when_a_player_moves_twice():
    match = sg.Match("paratrooper", width=4, height=3, neighbours=4, growth="last", turns=3)
    for move in ("a3", "c3", "b1", "a1"):
        match.play(move)
    solution = sg.solve(match, all_moves=True)
    assert set(solution.values.values()) == {1, -1}
    found = GuidedSearch(knows_nothing(match), 300).analyze(match)
    assert solution.values[match.move_of(found.action)] == 1
    assert (found.visits.sum(), found.value > 0.5) == (300, True)


def test_priors_and_values_steer_the_search():
    match, sizes = sg.Match("wythoff", piles=(33, 47)), []

    def priors_only(observations):
        return np.eye(141)[[7] * len(observations)], np.zeros((len(observations), 1))

    def values_only(observations):
        sizes.append(len(observations))
        cold = [sg.wythoff.is_cold(*piles) for piles in observations.sum(axis=(2, 3))]
        return np.ones((len(observations), 141)), np.where(cold, -1, 1)

    assert GuidedSearch(priors_only, 0).choose(match) == "8,0"
    match.play(GuidedSearch(values_only, 600, batch_size=16, exploration=20).choose(match))
    assert sg.solve(match).value == -1
    assert max(sizes) == 16


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        (None, "priors, values"),
        ((np.ones((1, 5)), [0]), r"shape \(1, 48\)"),
        ((np.ones((1, 48)), "x"), "numbers"),
        ((np.ones((1, 48)), [np.nan]), "finite"),
        ((-np.ones((1, 48)), [0]), "logits"),
    ],
)
def test_a_bad_answer_from_the_network_is_named(answer, words):
    with pytest.raises(sg.InvalidOption, match=words):
        GuidedSearch(lambda _: answer).choose(sg.Match("tac_tickle"))


def test_the_networks_exception_comes_out_as_itself():
    mine = KeyError("mine")

    def fails(_):
        raise mine

    for call in (
        lambda: GuidedSearch(fails).choose(sg.Match("focus")),
        lambda: self_play(Batch("focus", 2), fails),
    ):
        with pytest.raises(KeyError) as caught:
            call()
        assert caught.value is mine


def test_limits_end_a_search():
    match, stop = sg.Match("focus"), sg.Stop()
    network = knows_nothing(match)
    assert GuidedSearch(network, 300, memory=1).analyze(match).visits.sum() == 300
    stop.request()
    assert match.is_legal(GuidedSearch(network, 10**7).choose(match, stop))
    with pytest.raises(sg.Stopped):
        self_play(Batch("focus", 2), network, stop=stop)


@pytest.mark.parametrize("name", sg.names())
def test_self_play_can_be_replayed(name):
    batch = Batch(name, size=3, max_steps=40, **(SMALL_SEA if name == "battleship" else {}))
    network = knows_nothing(batch.match(0))
    samples = self_play(batch, network, simulations=17, seed=1, batch_size=4)
    assert np.array_equal(samples.visits, self_play(batch, network, 17, 1, batch_size=4).visits)
    assert (samples.visits.sum(axis=1) == 17).all()
    assert not samples.visits[~samples.legal_mask].any()
    for index in range(3):
        match, rows, movers = batch.match(index), np.flatnonzero(samples.matches == index), []
        for row in rows:
            assert np.array_equal(samples.observations[row], match.observation())
            movers.append(match.to_move)
            match.play(match.move_of(samples.actions[row]))
        assert match.is_over or len(rows) == 40
        expected = [{None: 0, mover: 1}.get(match.winner, -1) for mover in movers]
        assert samples.outcomes[rows].tolist() == expected


def test_a_guided_search_plays_in_the_arena():
    search = GuidedSearch(knows_nothing(sg.Match("tac_tickle")), 100)
    result = sg.arena("tac_tickle", search, sg.Engine(algorithm="random"), games=10)
    assert result.wins >= 8


def test_the_example_learns(tmp_path):
    example, plot = Path(__file__).parents[2] / "examples/train_tac_tickle.py", tmp_path / "a.png"
    command = [sys.executable, example, "--rounds=3", "--positions=200", f"--plot={plot}"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    before, *_, after = map(float, re.findall(r"([\d.]+)% the network alone", printed))
    assert after > before + 20
    assert plot.exists()


def test_a_missing_extra_is_named():
    program = (
        "import sys; sys.modules.update(gymnasium=None, pettingzoo=None, pyspiel=None)\n"
        "import sixgames as sg; sg.rl.Batch('focus', 1); sg.rl.gymnasium_env('focus')"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert "pip install 'sixgames[rl]'" in done.stderr
