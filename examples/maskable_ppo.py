"""Trains sb3-contrib's MaskablePPO, unchanged, against an engine. Then it plays in the arena.

pip install 'sixgames[rl]' sb3-contrib && python examples/maskable_ppo.py
"""

import argparse
import threading

from sb3_contrib import MaskablePPO

import sixgames as sg


class Player:
    """A trained model as a player: anything with `choose(view)` is one."""

    def __init__(self, model: MaskablePPO) -> None:
        self.model = model
        self.lock = threading.Lock()  # The arena has threads, and `predict` is not safe in them.

    def choose(self, view: sg.Match) -> str:
        observation, mask = view.observation(), sg.rl.legal_mask(view)
        with self.lock:
            action, _ = self.model.predict(observation, action_masks=mask, deterministic=True)
        return view.move_of(action)

    def reseeded(self, seed: int) -> "Player":
        """Without this, the arena would copy the model for each game."""
        return self


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", nargs="?", default="tac_tickle")
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--games", type=int, default=200, help="in the arena")
    args = parser.parse_args()

    opponent = sg.Engine(algorithm="random")
    env = sg.rl.gymnasium_env(args.game, opponent, seat=None)
    model = MaskablePPO("MlpPolicy", env, seed=0, device="cpu")
    print("Before:", sg.arena(args.game, Player(model), opponent, args.games))
    model.learn(args.steps)
    print("After: ", sg.arena(args.game, Player(model), opponent, args.games))


if __name__ == "__main__":
    main()
