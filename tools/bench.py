"""Uniform-random play through the public API, beside two other card-game engines.

Rounds are interleaved and timed in CPU seconds, so a busy machine slows every player alike. The ratio to
RLCard is taken within each round, and the median over the rounds is reported.
"""

import argparse
import platform
import random
import resource
import statistics
import sys
import time
from collections.abc import Callable

from booty import battle, ring

# Plays one whole game, and returns how many moves it had.
Player = Callable[[random.Random], int]
PEER = "RLCard UnoGame"


def booty_player(deal) -> Player:
    def play(rng: random.Random) -> int:
        state, moves = deal(seed=rng.getrandbits(32)), 0
        while state.outcome is None:
            state = state.play(rng.choice(state.view(state.turn).legal_moves()))
            moves += 1
        return moves

    return play


def uno_player() -> Player:
    from rlcard.games.uno.game import UnoGame

    game = UnoGame()
    game.np_random.seed(1)

    def play(rng: random.Random) -> int:
        (state, _), moves = game.init_game(), 0
        while not game.is_over():
            state, _ = game.step(rng.choice(state["legal_actions"]))
            moves += 1
        return moves

    return play


def hearts_player() -> Player:
    import pyspiel

    game = pyspiel.load_game("hearts")

    def play(rng: random.Random) -> int:
        # Dealing is made of chance moves here. As in the other games, it is timed but not counted.
        state, moves = game.new_initial_state(), 0
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            moves += 1
        return moves

    return play


GAMES = {"Ring": booty_player(ring.deal), "Battle": booty_player(battle.deal)}


def moves_a_second(player: Player, rng: random.Random, seconds: float) -> float:
    moves, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        moves += player(rng)
    return moves / spent


def compare(rounds: int, seconds: float) -> None:
    try:
        players = {**GAMES, PEER: uno_player(), "OpenSpiel hearts": hearts_player()}
    except ImportError as error:
        sys.exit(f"{error.name} is missing. The peers come with: pip install -e '.[bench]'")
    rng = random.Random(1)
    for player in players.values():
        moves_a_second(player, rng, 1.0)  # Fills the caches.
    speeds = {name: [] for name in players}
    for _ in range(rounds):
        for name, player in players.items():
            speeds[name].append(moves_a_second(player, rng, seconds))
    print(f"Python {platform.python_version()} on {platform.machine()}, {rounds} rounds of {seconds} s")
    print(f"{'':18}{'moves/s':>10}{'× RLCard':>10}  middle half")
    for name, own in speeds.items():
        low, ratio, high = statistics.quantiles(a / b for a, b in zip(own, speeds[PEER], strict=True))
        print(f"{name:18}{statistics.median(own):10,.0f}{ratio:10.2f}  {low:.2f} to {high:.2f}")


def peak_megabytes() -> float:
    # macOS counts in bytes, Linux in kilobytes.
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def memory(games: int) -> None:
    rng = random.Random(1)
    for played in range(1, games + 1):
        for player in GAMES.values():
            player(rng)
        if played in (games // 10, games):
            print(f"peak memory after {played:,} games of each: {peak_megabytes():.1f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--seconds", type=float, default=0.2, help="CPU time for each engine in a round")
    parser.add_argument("--memory", type=int, metavar="GAMES", help="measure memory instead of speed")
    arguments = parser.parse_args()
    if arguments.memory:
        memory(arguments.memory)
    else:
        compare(arguments.rounds, arguments.seconds)


if __name__ == "__main__":
    main()
