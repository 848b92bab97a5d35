"""Learns Tac-Tickle from self-play with NumPy alone, and is judged against perfect play.

The solver plays no part in training. It only scores the network's moves, in positions
where some move would throw the value away.

    python examples/train_tac_tickle.py --plot learning.png      # The plot needs Matplotlib.
"""

import argparse
import os

os.environ.setdefault("OMP_NUM_THREADS", "1")  # The matrices are too small to gain from threads.

import numpy as np

import sixgames as sg

GAME = "tac_tickle"


class Network:
    """Two hidden layers, then a logit for each action and one value. Trained by Adam."""

    def __init__(self, shapes: sg.rl.Shapes, random: np.random.Generator, width: int = 128) -> None:
        sizes = [np.prod(shapes.observation), width, width, shapes.actions + 1]
        self.parameters = []
        for inputs, outputs, gain in zip(sizes, sizes[1:], (2, 2, 0.01), strict=False):
            weights = random.normal(0, np.sqrt(gain / inputs), (inputs, outputs))
            self.parameters += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
        self.moments = [np.zeros((2, *each.shape), np.float32) for each in self.parameters]
        self.steps = 0

    def forward(self, observations):
        w1, b1, w2, b2, w3, b3 = self.parameters
        layers = [observations.reshape(len(observations), -1).astype(np.float32)]
        layers.append(np.maximum(layers[-1] @ w1 + b1, 0))
        layers.append(np.maximum(layers[-1] @ w2 + b2, 0))
        out = layers[-1] @ w3 + b3
        weights = np.exp(out[:, :-1] - out[:, :-1].max(axis=1, keepdims=True))
        return layers, weights, np.tanh(out[:, -1])

    def __call__(self, observations):
        """Priors and values, as the search wants them."""
        return self.forward(observations)[1:]

    def learn(self, observations, mask, policy, outcomes, rate):
        """One step on cross-entropy over the legal actions, plus the value's squared error."""
        layers, weights, values = self.forward(observations)
        priors = (weights + 1e-30) * mask
        priors /= priors.sum(axis=1, keepdims=True)
        error = np.column_stack([priors - policy, (values - outcomes) * (1 - values**2)])
        gradients = []
        for layer, matrix in zip(layers[::-1], self.parameters[-2::-2], strict=True):
            gradients = [layer.T @ error, error.sum(axis=0), *gradients]
            error = error @ matrix.T * (layer > 0)
        self.steps += 1
        rate *= (1 - 0.99**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for parameter, gradient, (mean, square) in zip(
            self.parameters, gradients, self.moments, strict=True
        ):
            gradient += 1e-6  # Keeps unused weights' moments from becoming denormal, which is slow.
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            parameter -= rate * mean / (np.sqrt(square) + 1e-3)


def random_openings(size: int, random: np.random.Generator) -> sg.rl.Batch:
    """Returns matches after some random play, with a few moves left before they are truncated."""
    batch = sg.rl.Batch(GAME, size, max_steps=40)
    for _ in range(random.integers(20, 30)):
        batch.step((random.random(batch.legal_mask.shape) * batch.legal_mask).argmax(axis=1))
        batch.reset(batch.terminated)
    return batch


def make_test_set(size: int, random: np.random.Generator) -> list[tuple[sg.Match, set[str]]]:
    """Positions in which a move can go wrong, each with the moves that keep its value."""
    test_set = {}
    while len(test_set) < size:
        batch = random_openings(size // 4 + 1, random)
        for index in range(batch.size):
            match = sg.Match(GAME, position=batch.match(index).position)
            solution = sg.solve(match, all_moves=True)
            good = {move for move, value in solution.values.items() if value == solution.value}
            if len(good) < len(solution.values):
                test_set[match.position] = (match, good)
    return list(test_set.values())[:size]


def accuracy(player, test_set) -> float:
    return 100 * np.mean([player.choose(match) in good for match, good in test_set])


def train(network: Network, games: int, rate: float, random: np.random.Generator) -> None:
    batch = random_openings(games, random)
    samples = sg.rl.self_play(batch, network, 64, random.integers(2**32), batch_size=games)
    policy = (samples.visits / samples.visits.sum(axis=1, keepdims=True)).astype(np.float32)
    outcomes = (samples.outcomes + samples.values) / 2
    symmetries = sg.rl.symmetries(batch.match(0))
    observations = np.concatenate(
        [symmetry.turn_observations(samples.observations) for symmetry in symmetries]
    )
    mask = np.concatenate([symmetry.turn_actions(samples.legal_mask) for symmetry in symmetries])
    policy = np.concatenate([symmetry.turn_actions(policy) for symmetry in symmetries])
    outcomes = np.tile(outcomes, len(symmetries))
    for rows in np.array_split(random.permutation(len(policy)), len(policy) // 256 + 1):
        network.learn(observations[rows], mask[rows], policy[rows], outcomes[rows], rate)


def plot(history: dict[int, dict[str, float]], path: str) -> None:
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4), layout="constrained")
    axes = figure.subplots()
    for name in history[0]:
        shares = [row[name] for row in history.values()]
        label = f"{name}: {shares[0]:.0f}% before, {shares[-1]:.0f}% after"
        axes.plot(list(history), shares, marker=".", label=label)
    axes.set(xlabel="Games of self-play", ylabel="Moves that keep the solver's value (%)")
    axes.set(title="Tac-Tickle, judged against perfect play", ylim=(0, 100))
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--rounds", type=int, default=150)
    parser.add_argument("--games", type=int, default=256, help="of self-play in each round")
    parser.add_argument("--positions", type=int, default=1000, help="in the examination")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", default="tac_tickle.png", help="where to save the plot")
    args = parser.parse_args()

    random = np.random.default_rng(args.seed)
    test_set = make_test_set(args.positions, random)
    network = Network(sg.rl.shapes(sg.Match(GAME)), random)
    players = {
        "the network alone": sg.rl.GuidedSearch(network, simulations=0),
        "with 32 simulations": sg.rl.GuidedSearch(network, simulations=32),
    }
    history = {}
    for done in range(args.rounds + 1):
        if done > 0:
            train(network, args.games, 0.003 * (1.02 - done / args.rounds), random)
        if done % 25 == 0 or done in (1, 3, 10, args.rounds):
            row = {name: accuracy(player, test_set) for name, player in players.items()}
            history[done * args.games] = row
            shares = ", ".join(f"{share:.1f}% {name}" for name, share in row.items())
            print(f"{done * args.games:6} games: {shares}")
    plot(history, args.plot)
    print(f"The plot is in {args.plot}")


if __name__ == "__main__":
    main()
