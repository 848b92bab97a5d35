import gc
import os
import pickle
import random
import signal
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import sixgames as sg

SEARCHED = ["focus", "paratrooper", "sixteen_soldiers", "tac_tickle"]


def material(view):
    return sum(1 if owners[-1] == view.to_move else -1 for owners in view.pieces().values())


def after_random_moves(name, count, seed=1):
    match, rng = sg.Match(name, seed=seed), random.Random(seed)
    for _ in range(count):
        match.play(rng.choice(match.legal_moves()))
    return match


def own_game(engine, name, length=10):
    match = sg.Match(name, seed=1)
    while not match.is_over and len(match.history) < length:
        match.play(engine.choose(match))
    return tuple(match.history)


@pytest.mark.parametrize("name", sg.names())
def test_a_weak_level_crushes_random_play(name):
    assert sg.arena(name, sg.Engine(level=3), sg.Engine(algorithm="random"), 20).score >= 0.8


@pytest.mark.parametrize("name", sg.names())
def test_seeds_fix_the_play_and_pickles_go_on_with_it(name):
    engine = sg.Engine(level=2, seed=1)
    assert own_game(engine, name) == own_game(sg.Engine(level=2, seed=1), name)
    assert own_game(pickle.loads(pickle.dumps(engine)), name) == own_game(engine, name)
    assert len({own_game(sg.Engine(level=2, seed=seed), name) for seed in range(8)}) > 1


@pytest.mark.parametrize("name", SEARCHED)
def test_alpha_beta_equals_minimax_with_fewer_nodes(name):
    match = after_random_moves(name, 5)
    slow, fast = (sg.Engine(depth=3, algorithm=a).analyze(match) for a in ("minimax", "alphabeta"))
    assert fast.score == slow.score
    assert fast.nodes < slow.nodes


@pytest.mark.parametrize("name", SEARCHED)
@pytest.mark.parametrize("threads", [2, 3])
def test_threads_find_the_same_score_and_report_the_last_depth(name, threads):
    match, depths = after_random_moves(name, 5), []
    alone = sg.Engine(depth=4, algorithm="alphabeta").analyze(match)
    together = sg.Engine(depth=4, algorithm="alphabeta", threads=threads).analyze(
        match, on_progress=lambda found: depths.append(found.depth)
    )
    assert together.score == alone.score
    assert depths == sorted(set(depths))
    assert depths[-1] == together.depth


def test_a_users_evaluation_gives_plain_negamax():
    def value(match, depth):
        if depth == 0:
            return material(match)
        scores = []
        for move in match.legal_moves():
            child = match.copy()
            child.play(move)
            scores.append(value(child, depth - 1) * (1 if child.to_move == match.to_move else -1))
        return max(scores)

    for seed in range(4):
        match = after_random_moves("sixteen_soldiers", 20, seed)
        assert sg.Engine(depth=3, evaluate=material).analyze(match).score == value(match, 3)


@pytest.mark.parametrize("algorithm", ["auto", "alphabeta", "minimax", "mcts", "random"])
@pytest.mark.parametrize("name", sg.names())
def test_analysis_scores_every_move_and_its_line_is_legal(name, algorithm):
    match, reports = after_random_moves(name, 1), []
    engine = sg.Engine(seed=1, nodes=3000, algorithm=algorithm)
    analysis = engine.analyze(match, all_moves=True, on_progress=reports.append)
    assert sorted(analysis.scores) == sorted(match.legal_moves())
    assert analysis.line[0] == analysis.best_move
    assert reports or algorithm == "random"
    for move in analysis.line[: 1 if name == "battleship" else None]:
        match.play(move)


@pytest.mark.parametrize("nodes", [3, 50_000])
def test_the_best_move_has_the_best_score(nodes):
    analysis = sg.Engine(seed=0, nodes=nodes).analyze(sg.Match("sixteen_soldiers"), all_moves=True)
    assert analysis.score == max(analysis.scores.values())


def test_an_imagined_fleet_proves_nothing():
    match = sg.Match("battleship", seed=1, width=5, height=5, ships=[2])
    assert abs(sg.Engine(algorithm="alphabeta", depth=3, seed=1).analyze(match).score) <= 1


def test_captures_are_followed_past_the_horizon():
    # The jump wins one soldier and loses two.
    position = "b../.../...../..b../..b../..w../.ww../.../... b"
    match = sg.Match("sixteen_soldiers", position=position.replace(" b", " w"))
    scores = sg.Engine(depth=1, algorithm="alphabeta").analyze(match, all_moves=True).scores
    blind = sg.Engine(depth=1, evaluate=material).analyze(match, all_moves=True).scores
    assert set(blind.values()) == {0}
    assert max(scores.values()) - min(scores.values()) > 0.5


def test_the_search_sees_the_draw_rules():
    position = "www/www/...../...../...../...../...../.../..b w"
    match = sg.Match("sixteen_soldiers", position=position, quiet_limit=2)
    assert sg.Engine(depth=4).analyze(match).score == 0
    assert sg.Engine(depth=4).analyze(sg.Match(match.name, position=position)).score > 3


def test_a_callbacks_exception_comes_out_and_leaves_the_engine_usable():
    def fail(_):
        raise KeyError("mine")

    match, engine = sg.Match("focus"), sg.Engine(depth=3, threads=2)
    with pytest.raises(KeyError, match="mine"):
        engine.analyze(match, on_progress=fail)
    with pytest.raises(KeyError, match="mine"):
        sg.Engine(depth=3, threads=2, evaluate=fail).choose(match)
    with pytest.raises(sg.Error, match="searching"):
        engine.analyze(match, on_progress=lambda _: engine.choose(match))
    assert match.is_legal(engine.choose(match))


@pytest.mark.parametrize(
    "settings",
    [
        {"level": 6},
        {"depth": -1},
        {"seconds": float("nan")},
        {"threads": 0},
        {"threads": 10**6},
        {"memory": 10},
        {"nodes": "many"},
        {"algorithm": "alphabeto"},
        {"tables": "folder"},
        {"evaluate": 3},
    ],
)
def test_impossible_settings_are_named(settings):
    with pytest.raises(sg.InvalidOption, match=next(iter(settings))):
        sg.Engine(**settings)


def test_a_finished_game_has_no_move_to_choose():
    with pytest.raises(sg.Error, match="over"):
        sg.Engine().choose(sg.Match("wythoff", position="0 0"))


@pytest.mark.parametrize("name", sg.names())
def test_a_stopped_search_gives_a_legal_move(name):
    match, stop = sg.Match(name), sg.Stop()
    stop.request()
    for algorithm in ("auto", "alphabeta", "minimax", "mcts"):
        engine = sg.Engine(seconds=3600, algorithm=algorithm)
        assert match.is_legal(engine.analyze(match, stop=stop).best_move)


@pytest.mark.parametrize(
    "work",
    [
        lambda match: sg.perft(match, 12),
        lambda match: sg.Engine(seconds=3600, threads=2).choose(match),
        lambda match: sg.solve(match),
        lambda match: sg.wythoff.best_move(1 << 10**8, 3 << 10**8),
        lambda match: sg.arena("focus", sg.Engine(seconds=3600), sg.Engine(seconds=3600)),
    ],
)
def test_ctrl_c_ends_long_work(work):
    # The timer's thread can run only if the work lets go of the GIL.
    match = sg.Match("focus")
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        work(match)
    assert sg.perft(match, 1) == 68


def test_threads_may_share_an_engine_and_a_match():
    match, engine = sg.Match("focus"), sg.Engine(level=3)
    with ThreadPoolExecutor(4) as pool:
        assert all(map(match.is_legal, pool.map(engine.choose, [match] * 40)))


def test_impossible_jobs_are_refused_under_a_cap_on_memory():
    script = """
import resource, pytest, sixgames as sg
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
huge = sg.Match("wythoff", piles=(10**18, 10**18))
for job in (huge.legal_moves, lambda: sg.perft(huge, 2), lambda: sg.Match.load("/dev/zero"),
            lambda: sg.Engine(algorithm="mcts").choose(huge),
            lambda: sg.Engine().analyze(huge, all_moves=True),
            lambda: sg.Engine(memory=2**40, depth=99).choose(sg.Match("focus"))):
    pytest.raises(sg.TooLarge, job)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_review_marks_the_losing_move_and_not_the_winner():
    match = sg.Match("wythoff", piles=(4, 5))
    for move in ("0,1", "4,4"):
        match.play(move)
    first, second = sg.review(match)
    assert (first.is_mistake, second.is_mistake) == (True, False)
    assert first.best_move in ("1,0", "3,3")


class Evaluating:
    def __init__(self, **settings):
        self.engine = sg.Engine(depth=2, evaluate=self.score, **settings)

    def score(self, view):
        return 0


def test_an_engine_that_calls_its_owner_is_collected():
    player = Evaluating()
    player.engine.choose(sg.Match("tac_tickle"))
    alive = weakref.ref(player)
    del player
    gc.collect()
    assert alive() is None


@pytest.mark.parametrize("through_another", [False, True])
def test_an_evaluation_may_not_call_its_own_engine_from_any_thread(through_another):
    match, other_thread_called = sg.Match("focus"), threading.Event()

    def call_back(view):
        if threading.current_thread() is threading.main_thread():
            other_thread_called.wait()
            return 0
        other_thread_called.set()
        return engine.analyze(match).score

    other = sg.Engine(depth=1, threads=2, evaluate=call_back)
    engine = sg.Engine(depth=1, evaluate=lambda view: other.analyze(view).score)
    if not through_another:
        engine = other
    with pytest.raises(sg.Error, match="a callback must use another engine"):
        engine.choose(match)


def test_a_search_with_no_time_to_imagine_a_fleet_still_moves():
    match = sg.Match("battleship", width=16, height=16, ships=[1] * 64, seed=1)
    assert match.is_legal(sg.Engine(seconds=1e-9, algorithm="mcts").choose(match))
