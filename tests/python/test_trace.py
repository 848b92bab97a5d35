import itertools
import math
import re
import zlib
from xml.etree import ElementTree

import pytest
from sample_games import Uniform

import sixgames as sg

JUMPS = ".../.../b..../..b../.b.../..b../.ww../.../w.. w"
POSITIONS = {
    "tac_tickle": (None, 5),
    "sixteen_soldiers": (JUMPS, 4),
    "focus": (None, 2),
    "wythoff": ("5 8", 4),
}


def arbitrary(view):
    return zlib.crc32(view.position.encode()) % 41 / 4 - 5


def textbook(match, depth, alpha=-math.inf, beta=math.inf, root=None):
    """Fail-soft alpha-beta, for the root's mover. Returns the value and the number of leaves."""
    root = match.to_move if root is None else root
    if match.is_over:
        won = 0 if match.winner is None else 1 if match.winner == root else -1
        return won * (1e6 - len(match.history)), 1
    if depth == 0:
        return arbitrary(match) * (1 if match.to_move == root else -1), 1
    maximises, values, leaves = match.to_move == root, [], 0
    for move in match.legal_moves():
        match.play(move)
        value, below = textbook(match, depth - 1, alpha, beta, root)
        match.undo()
        values.append(value)
        leaves += below
        alpha, beta = (max(alpha, value), beta) if maximises else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return max(values) if maximises else min(values), leaves


def words(svg):
    return " ".join(ElementTree.fromstring(svg).itertext()).replace("\xa0", " ")


@pytest.mark.parametrize(("name", "depth"), [("focus", 2), ("sixteen_soldiers", 4)])
def test_with_everything_off_the_leaves_are_perft(name, depth):
    match = sg.Match(name)
    tree = sg.trace(match, depth, pruning=False)
    assert (tree.leaves, tree.cutoffs) == (sg.perft(match, depth), 0)
    assert tree.nodes == sum(sg.perft(match, d) for d in range(depth + 1))
    assert tree.nodes == sum(1 for _ in tree.walk())


@pytest.mark.parametrize(("width", "depth"), list(itertools.product((2, 3, 5), range(1, 6))))
def test_with_equal_values_the_tree_is_knuth_and_moores_least(width, depth):
    sg.register(Uniform)
    tree = sg.trace(sg.Match("uniform", width=width), depth)
    assert tree.leaves == width ** math.ceil(depth / 2) + width ** (depth // 2) - 1


@pytest.mark.parametrize("name", POSITIONS)
def test_it_is_the_textbooks_search_and_no_method_changes_its_value(name):
    position, depth = POSITIONS[name]
    match = sg.Match(name, position)
    plain = sg.trace(match, depth, arbitrary)
    assert (plain.score, plain.leaves) == textbook(match, depth)
    for pruning, ordering, table in itertools.product((False, True), repeat=3):
        tree = sg.trace(match, depth, arbitrary, pruning=pruning, ordering=ordering, table=table)
        assert tree.score == plain.score
        assert tree.cutoffs == sum(bool(node.pruned) for node in tree.walk())
        assert pruning or tree.cutoffs == 0


def test_ordering_and_the_table_save_nodes():
    match = sg.Match("tac_tickle")
    plain, with_table = sg.trace(match, 7), sg.trace(match, 7, table=True)
    assert with_table.nodes < plain.nodes
    assert "table" in {node.kind for node in with_table.walk()}
    assert sg.trace(match, 7, ordering=True).nodes < plain.nodes


@pytest.mark.parametrize("pruning", [False, True])
def test_with_quiescence_it_scores_as_the_engines_do(pruning):
    match = sg.Match("sixteen_soldiers", JUMPS)
    tree = sg.trace(match, 2, pruning=pruning, quiescence=True)
    assert tree.score == sg.Engine(algorithm="minimax", depth=2).analyze(match).score
    assert tree.nodes > sg.trace(match, 2, pruning=pruning).nodes
    assert bool(tree.cutoffs) == pruning


def test_every_node_accounts_for_its_moves_and_its_bound_is_true():
    match = sg.Match("sixteen_soldiers", JUMPS)

    def check(node, whole, state):
        if node.children:
            tried = [child.move for child in node.children]
            assert sorted(tried + node.pruned) == sorted(state.legal_moves())
        gap = whole.score - node.score
        assert {"exact": gap == 0, "lower": gap >= 0, "upper": gap <= 0}[node.bound]
        assert (node.to_move, node.alpha < node.beta) == (state.to_move, True)
        for child in node.children:
            check(child, whole[child.move], state.after(child.move))

    tree = sg.trace(match, 4, arbitrary)
    check(tree.root, sg.trace(match, 4, arbitrary, algorithm="minimax").root, match.state)
    assert [node.move for node in tree.walk() if node.is_principal] == [None, *tree.line]
    assert len(tree.line) == 4


def test_tree_search_shows_its_visits():
    tree = sg.trace(sg.Match("focus"), algorithm="mcts", simulations=500, seed=1)
    visits = [child.visits for child in tree.root.children]
    assert (sum(visits), tree.root.visits, tree.nodes) == (500, 500, 501)
    assert visits == sorted(visits, reverse=True)
    assert tree.root.children[0].score == tree.score
    assert "500 visits" in words(tree.svg())


def test_a_small_tree_is_drawn_whole_and_a_large_one_says_that_it_is_cut():
    small = sg.trace(sg.Match("tac_tickle"), 2, arbitrary)
    drawn = words(small.svg())
    assert len(re.findall(r"[+-]\d\.\d\d", re.sub(r"[αβ] \S+", "", drawn))) == small.nodes
    assert ("cut down" not in drawn, drawn.count("pruned")) == (True, small.cutoffs)
    large = sg.trace(sg.Match("focus"), 3)
    assert f"of its {large.nodes:,} nodes" in words(large.svg())
    assert all(move in words(large.svg(max_rows=1)) for move in large.line)
    assert len(large.svg()) < 50_000


def test_what_cannot_be_traced_is_refused():
    match, stop = sg.Match("focus"), sg.Stop()
    with pytest.raises(sg.TooLarge, match="does not fit"):
        sg.trace(match, 9, memory=1 << 20)
    with pytest.raises(sg.InvalidOption, match="secrets"):
        sg.trace(sg.Match("battleship"))
    with pytest.raises(sg.InvalidOption, match="simulations is for"):
        sg.trace(match, simulations=5)
    with pytest.raises(sg.IllegalMove, match="over"):
        sg.trace(sg.Match("wythoff", piles=(0, 0)))
    stop.request()
    with pytest.raises(sg.Stopped):
        sg.trace(match, stop=stop)
