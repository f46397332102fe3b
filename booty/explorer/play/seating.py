"""Who sits at a table, and how the device is shared among them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from booty.core.i18n import Phrase, say
from booty.core.input.parsing import pick
from booty.core.types import JsonObject, Seat
from booty.formats.record import checked_name

OPEN, PASS_AND_PLAY = "open", "pass"
# This goes before the name of a program's own bot. Only the name is stored, and nothing is imported by it.
OWN = "own:"
# From the weakest to the strongest.
BOTS = {
    "uniform": say("Random"),
    "greedy": say("Greedy"),
    "careful": say("Careful"),
    "search": say("Thinks ahead"),
}


def read_bot(kind: object) -> str:
    return checked_name(kind) if str(kind).startswith(OWN) else pick(kind, BOTS, say("a bot"))


def bot_names(kinds: Iterable[str]) -> dict[str, Phrase | str]:
    """Our bots, and after them those of a program's own among `kinds`."""
    return {**BOTS, **{kind: kind.removeprefix(OWN) for kind in kinds if kind.startswith(OWN)}}


def seat_called(spelling: object, seats: Iterable[Seat]) -> str:
    return pick(str(spelling), [str(seat) for seat in seats], say("a seat"))


def read_viewer(viewer: object, seats: Iterable[Seat]) -> str:
    return str(viewer) if viewer in (OPEN, PASS_AND_PLAY) else seat_called(viewer, seats)


@dataclass
class Seating:
    # Seats are keyed by their spelling, as in JSON.
    names: dict[str, str] = field(default_factory=dict)
    bots: dict[str, str] = field(default_factory=dict)
    # OPEN, PASS_AND_PLAY, or the one seat whose hand is shown.
    viewer: str = OPEN

    def at(self, seats: Iterable[Seat]) -> Seating:
        """This seating for a table with these seats. Other seats are dropped."""
        kept = {str(seat) for seat in seats}
        return Seating(
            {seat: name for seat, name in self.names.items() if seat in kept and name},
            {seat: bot for seat, bot in self.bots.items() if seat in kept},
            self.viewer if self.viewer in (OPEN, *kept) else PASS_AND_PLAY,
        )

    def to_json(self) -> JsonObject:
        return {key: value for key, value in vars(self).items() if value}

    @classmethod
    def from_json(cls, content: JsonObject, seats: tuple[Seat, ...]) -> Seating:
        names, bots = content.get("names", {}).items(), content.get("bots", {}).items()
        return cls(
            {seat_called(seat, seats): checked_name(name) for seat, name in names},
            {seat_called(seat, seats): read_bot(bot) for seat, bot in bots},
            read_viewer(content.get("viewer", OPEN), seats),
        )
