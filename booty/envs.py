"""Either game as a PettingZoo environment."""

from random import Random
from typing import Any
from warnings import warn

from booty.core.rulebook import GameRules
from booty.core.types import GameMove, JsonObject
from booty.core.view import GameView

try:
    import numpy as np
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "booty.envs needs PettingZoo. Get it with `pip install pettingzoo`, or install booty-hunter[envs].",
        name=error.name,
    ) from None

from booty.analysis.encoding import Encoding, Feature, one_of
from booty.core.chance import generator
from booty.core.errors import IllegalMove, refusal
from booty.core.i18n import Phrase
from booty.core.input.parsing import check_count, native, pick, quoted
from booty.core.state import GameState
from booty.games import RulesLike, as_rules

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human", "rgb_array"]
_FRAME = 512, 512


def env(rules: RulesLike, *, players: int | None = None, render_mode: str | None = None) -> Any:
    """A turn-based environment, for some rules or a game's name.

    >>> table = env("battle", players=3)
    >>> table.reset(seed=1)
    >>> table.step(table.move_to_action("BRG@0,0"))
    >>> table.agent_selection, int(table.observe("player_1")["action_mask"].sum())
    ('player_1', 24)
    """
    return OrderEnforcingWrapper(Env(as_rules(rules), players, render_mode))


class Env(AECEnv):  # type: ignore[misc]
    def __init__(self, rules: GameRules, players: int | None, render_mode: str | None) -> None:
        game = rules.game
        self.metadata = {
            "name": f"booty_{game.name}_v0",
            "render_modes": _RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.render_mode = render_mode and pick(render_mode, _RENDER_MODES, Phrase("a render mode"))
        self.position: GameState = game.deal(rules, game.player_counts[0] if players is None else players, 0)
        self.seats = {f"player_{n}": seat for n, seat in enumerate(self.position.seats)}
        self.possible_agents = list(self.seats)
        self._encoding: Encoding = game.part("bots.encoding").Encoding(rules)
        self._deals = Random()

        features = self._features(self.view("player_0"))
        ends = np.cumsum([len(values) for values, _ in features.values()]).tolist()
        self.layout = dict(zip(features, map(slice, [0, *ends], ends), strict=False))
        high = np.array([most for values, most in features.values() for _ in values], np.float32)
        count = self._encoding.actions
        # Each agent has spaces of its own, so that each can be seeded.
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, high), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for agent in self.seats
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed gives the game that `deal` gives for it, and fixes the later deals too."""
        if seed is None:
            seed = self._deals.getrandbits(64)
        else:
            self._deals = generator(seed)
        self.position = self.position.game.deal(self.position.rules, len(self.seats), seed)
        self.agents = list(self.seats)
        self.rewards, self._cumulative_rewards = (dict.fromkeys(self.agents, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(self.agents, False) for _ in range(2))
        self.infos: dict[str, JsonObject] = {agent: {} for agent in self.agents}
        self._hand_over()

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.position = self.position.play(self.action_to_move(action))
        if outcome := self.position.outcome:
            is_level = len(outcome.winners) in (0, len(self.seats))
            for agent, seat in self.seats.items():
                self.rewards[agent] = 0.0 if is_level else 1.0 if seat in outcome.winners else -1.0
                self.terminations[agent] = True
            self._accumulate_rewards()
        self._hand_over()

    def _hand_over(self) -> None:
        turn = self.position.turn
        self.agent_selection = next((agent for agent, seat in self.seats.items() if seat == turn), "player_0")
        if self.render_mode == "human":
            self.render()

    def view(self, agent: str) -> GameView:
        """What a bot in that agent's seat would be given."""
        return self.position.view(self.seats[pick(agent, self.seats, Phrase("an agent"))])

    def observe(self, agent: str) -> JsonObject:
        # Only the view is read, so no hidden card can reach an agent.
        view, mask = self.view(agent), np.zeros(self._encoding.actions, np.int8)
        mask[self._encoding.actions_for(view, view.legal_moves())] = 1
        values = [min(value, most) for values, most in self._features(view).values() for value in values]
        return {"observation": np.array(values, np.float32), "action_mask": mask}

    def _features(self, view: GameView) -> dict[str, Feature]:
        return {
            "seat": (one_of(view.seats, view.seat), 1),
            "turn": (one_of(view.seats, view.turn), 1),
            "hand_sizes": (view.hand_sizes, len(view.rules.deck())),
            **self._encoding.features(view),
        }

    def action_to_move(self, action: object) -> GameMove:
        """The move that an action stands for in the present position, legal or not."""
        number = check_count("An action", action, 0, self._encoding.actions - 1)
        if (move := self._encoding.move_for(self.position, number)) is None:
            raise refusal(
                f"Action {quoted(native(action))} names no move in this position: see the action mask."
            )
        return move

    def move_to_action(self, move: GameMove | str) -> int:
        """The action for a legal move or its spelling."""
        if not (verdict := self.position.explain(move)):
            raise IllegalMove(verdict)
        return self._encoding.actions_for(self.position, [verdict.move])[0]

    def render(self) -> Any:
        """The table as an onlooker sees it."""
        game = self.position.game
        picture = game.draw(game.known_to(self.position, None), "en")
        if self.render_mode == "rgb_array":
            return _frame(picture.svg())
        if self.render_mode == "human":
            return print(picture.description.text())
        if self.render_mode is None:
            return warn(f"To render, give the environment a render_mode: {_RENDER_MODES}.", stacklevel=2)
        return picture.description.text()

    def close(self) -> None:
        """It holds nothing open. PettingZoo wants this of any environment that renders."""


def _frame(svg: str) -> Any:
    from PIL import ImageOps  # These are slow to import, and few want pictures.

    from booty.publish.paper.pixels import painted

    return np.asarray(ImageOps.pad(painted(svg, _FRAME[0]).convert("RGB"), _FRAME))
