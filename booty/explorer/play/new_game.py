"""What a reader has chosen on the screen that starts a game. It is stored, and so offered again."""

from __future__ import annotations

import json
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

from booty.core.i18n import say
from booty.core.input.parsing import pick, spelled_value, typed_value, whole_number
from booty.core.rulebook import GameRules
from booty.core.types import Seat
from booty.explorer.play.seating import OPEN, PASS_AND_PLAY, Seating, read_bot
from booty.formats.record import checked_name

AGAINST_BOTS, SET_UP = "bots", "set-up"
WAYS = {
    AGAINST_BOTS: say("Against bots"),
    PASS_AND_PLAY: say("Pass and play"),
    OPEN: say("All hands open"),
    SET_UP: say("Set up a position"),
}


@dataclass
class NewGame:
    rules: GameRules
    players: int
    way: str = AGAINST_BOTS
    level: str = "search"
    series: bool = False
    names: dict[str, str] = field(default_factory=dict)
    # The seats that bots fill when several people play.
    bot_seats: list[str] = field(default_factory=list)

    def change(self, what: str, value: Any) -> None:
        counts = self.rules.game.player_counts
        if what == "players":
            self.players = whole_number(value, counts[0], counts[-1])
        elif what == "way":
            self.way = pick(value, WAYS, say("a way to play"))
        elif what == "level":
            self.level = read_bot(value)
        elif what == "series":
            self.series = bool(value)
        elif what == "names":
            self.names |= {str(seat): checked_name(name) for seat, name in value.items()}
        elif what in ("bot_seats", "stand_ins"):  # Earlier releases stored this choice under another name.
            self.bot_seats = [str(seat) for seat in value]
        elif what == "rules":
            self.rules = self.rules.with_json(value)

    def seating(self, seats: tuple[Seat, ...]) -> Seating:
        first, *others = map(str, seats)
        bots = others if self.way == AGAINST_BOTS else self.bot_seats
        names = {seat: name for seat, name in self.names.items() if seat not in bots}
        viewer = first if self.way == AGAINST_BOTS else self.way
        return Seating(names, dict.fromkeys(bots, self.level), viewer).at(seats)

    def stored(self) -> str:
        return json.dumps(vars(self) | {"rules": self.rules.to_json()})

    def restore(self, stored: str) -> None:
        # These are only preferences, so what cannot be read is left at its default.
        with suppress(ValueError, TypeError, AttributeError, RecursionError):
            for what, value in json.loads(stored).items():
                self.change(what, value)


def against_bots(rules: GameRules, players: int | None = None) -> str:
    """The end of an address that starts a game under these options."""
    options = "".join(f"&{name}={spelled_value(value)}" for name, value in rules.to_json().items())
    return f"#{rules.game.name}-against-bots" + (f"-for-{players}" if players else "") + options


def choices_in(fragment: str, usual: GameRules) -> NewGame | None:
    """The opposite of `against_bots`, or None for any other address. Options not named are as `usual`."""
    head, *options = unquote(fragment).split("&")
    name, _, players = head.partition("-for-")
    if name != f"#{usual.game.name}-against-bots":
        return None
    choices = NewGame(usual.with_options(" ".join(options)), usual.game.player_counts[0])
    if players:
        choices.change("players", typed_value(players))
    return choices
