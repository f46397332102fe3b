"""An explorer as a program holds it: all that `booty.explore` does, apart from reaching a screen."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, cast

from booty.core.errors import ImpossiblePosition, refusal
from booty.core.game import DIAGRAM_MIME, GameState, Variant
from booty.core.i18n import read_language, say
from booty.core.notation import game_named_in
from booty.core.parsing import bare, invalid, native
from booty.core.rulebook import GameRules
from booty.core.verdict import Verdict
from booty.explorer.actions.going_on import way_back
from booty.explorer.draft import Draft, editor_for
from booty.explorer.explorer import Explorer, Message
from booty.explorer.hosting import front_end_words
from booty.explorer.opening import under_any
from booty.explorer.seating import OPEN, OWN, Seating, read_bot, read_viewer, seat_called
from booty.explorer.session import Session
from booty.explorer.sight import sight
from booty.explorer.trial import verdict_on
from booty.games import RulesLike, as_rules, game_called, parse

# By seat: a function, or whatever else `simulate` takes for a bot.
SeatedBots = Mapping[Any, Any] | None


def as_state(given: object, variant: Variant = None) -> GameState:
    """A state as it is, the one that a line spells, or a fresh deal under some rules."""
    if isinstance(given, GameState):
        # A state is a tuple, and so can be put together without the validator.
        given.game.load(given.to_json(), given.rules)
        return given
    if isinstance(given, str) and ";" in bare(given).rstrip("; "):
        return parse(given, rules=variant)
    if not isinstance(given, str | GameRules) and not (
        isinstance(given, type) and issubclass(given, GameRules)
    ):
        raise invalid(given, say("a one-line position"))
    rules = as_rules(given, variant)
    return cast(GameState, rules.game.deal(rules, rules.game.player_counts[0], None))


class Strict:
    """Refuses a public attribute that the class lacks, since setting it would do nothing."""

    def __setattr__(self, name: str, value: object) -> None:
        if not (name.startswith("_") or hasattr(type(self), name)):
            from difflib import get_close_matches  # Slow to import, and needed for errors alone.

            near = get_close_matches(name, [known for known in dir(type(self)) if known[0] != "_"], n=1)
            hint = f" Did you mean {near[0]}?" if near else ""
            raise AttributeError(f"{type(self).__name__} has no {name} to set.{hint}")
        super().__setattr__(name, value)


class Handle(Strict):
    """A program uses the properties. A host shows `messages()`, passes the reader's events to `receive`,
    and shows `messages()` again whenever `changed` is called, which is after the program has set something.
    """

    def __init__(
        self,
        state: GameState | RulesLike,
        *,
        language: str = "en",
        seat: str | int | None = None,
        bots: SeatedBots = None,
        changed: Callable[[], object] = lambda: None,
    ) -> None:
        state = as_state(state)
        setup = state.setup()
        setup["viewer"] = _viewer(seat, state)
        self._explorer = Explorer(setup, language, rules=state.rules)
        self._changed = changed
        self._moved_by_hand = False
        if bots is not None:
            self._seat_bots(bots)

    def _seat_bots(self, bots: object) -> None:
        from booty.analysis.entrants import entrants  # Few explorers have bots from the start.

        if not isinstance(bots, Mapping):
            raise refusal(f"bots maps seats to bots, as in bots={{{self.position.seats[-1]!r}: my_bot}}.")
        model = self._explorer.model
        for seat, entrant in zip(bots, entrants(bots.values()), strict=True):
            kind = entrant.name if entrant.is_ours else OWN + entrant.name
            model.own_bots |= {} if entrant.is_ours else {kind: entrant}
            self._game.seating.bots[seat_called(native(seat), self.position.seats)] = read_bot(kind)
        self._explorer.load(self.position)

    @property
    def _game(self) -> Session:
        return cast(Session, self._explorer.model.last_game)

    @property
    def _shown(self) -> Session | Draft:
        item = self._explorer.model.item
        return item if isinstance(item, Draft) else self._game

    @property
    def position(self) -> GameState:
        """The state on the board. While a set-up or a score sheet is there, that of the last game."""
        return self._game.state

    @position.setter
    def position(self, given: GameState | RulesLike) -> None:
        self._explorer.load(under_any(self._explorer.model.variants, partial(as_state, given)))
        self._changed()

    @property
    def seat(self) -> str | int | None:
        """The seat whose view is shown, "pass" in pass-and-play, or None while all hands are open."""
        return self._game.viewer

    @seat.setter
    def seat(self, seat: str | int | None) -> None:
        seating = self._game.seating
        self.sit(Seating(seating.names, seating.bots, _viewer(seat, self.position)))

    def sit(self, seating: Seating) -> None:
        """This leaves a set-up for the game, as the set-up may show what is now to be hidden."""
        self._game.seating, self._explorer.model.turn.lifted = seating, False
        self.position = self.position

    @property
    def language(self) -> str:
        return self._explorer.model.language

    @language.setter
    def language(self, language: str) -> None:
        self._explorer.model.language = read_language(language)
        self._redraw()

    @property
    def set_up(self) -> str | None:
        """The set-up on the board as a one-line position, which may be impossible. None if there is none."""
        item = self._explorer.model.item
        return item.game.spelled(item.editor.draft) if isinstance(item, Draft) else None

    @set_up.setter
    def set_up(self, line: GameState | str | None) -> None:
        model = self._explorer.model
        if line is None:
            self._explorer.load(self.position)
        elif isinstance(line, GameState):
            model.begin(_draft(str(line), line.rules))
        else:
            model.begin(under_any(model.variants, partial(_draft, line)))
        self._redraw()

    def explain(self, move: object) -> Verdict:
        """The verdict on a move in what the board shows. In a set-up, that of Try any card."""
        item = self._shown
        return verdict_on(item.editor, move) if isinstance(item, Draft) else item.state.explain(move)

    def _redraw(self) -> None:
        self._explorer.handle({"do": "page", "value": self._explorer.model.page})
        self._changed()

    def words(self) -> dict[str, str]:
        """What the front end says by itself."""
        return front_end_words(self.language)

    def messages(self, event: Message | None = None) -> list[Message]:
        """The view, anything that the event exports, and the verdicts."""
        explorer = self._explorer
        # This shelf has no storage behind it.
        explorer.model.shelf.changes.clear()
        export = event and explorer.export(event)
        return [explorer.view(event), *([export] if export else []), explorer.verdicts()]

    def receive(self, event: Message) -> list[Message]:
        before = self._explorer.model.text
        self._explorer.handle(event)
        self._moved_by_hand |= self._explorer.model.text != before
        return self.messages(event)

    def way_back(self) -> dict[str, Any] | None:
        """The value of a `go-on` event that leads back here. None while the program alone leads here."""
        return way_back(self._shown) if self._moved_by_hand else None

    def line(self) -> str | None:
        """What the board shows as a one-line position, unless that would give hidden cards away."""
        if isinstance(item := self._shown, Draft):
            return item.game.spelled(item.editor.draft, defaults=False)
        return item.game.spelled(item.state, defaults=False) if item.is_public else None

    def __repr__(self) -> str:
        kind = "set-up " * isinstance(self._shown, Draft)
        return f"Explorer({kind}<{self.line() or f'{self._game.game.name}, hands hidden'}>)"

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """What stands for the explorer where it cannot be played. It holds no hidden card."""
        item, data = self._shown, dict[str, Any]({"text/plain": repr(self)})
        if isinstance(item, Session) and item.is_public:
            data["image/svg+xml"] = item.state.svg(self.language)
            if not item.rules.variant():
                data[DIAGRAM_MIME] = item.state.setup()
        else:
            seen = item.editor.draft if isinstance(item, Draft) else sight(item).position
            data["image/svg+xml"] = item.game.draw(seen, self.language).svg(self.language)
        return data


def _viewer(seat: object, state: GameState) -> str:
    return OPEN if seat is None else read_viewer(native(seat), state.seats)


def _draft(line: str, variant: Variant) -> Draft:
    """A set-up may be impossible, but no part of its line may go unread."""
    game = game_called(game_named_in(line))
    editor = editor_for(line, game.own_rules(variant))
    try:
        game.parse(line, variant)
    except ImpossiblePosition as error:
        if unread := [fault for fault in error.faults if fault not in editor.faults()]:
            raise ImpossiblePosition(unread) from None
    return Draft(editor)
