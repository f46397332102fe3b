"""Rules as methods: how one is declared, and what becomes of its sentences when a subclass changes it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from itertools import chain
from os.path import basename
from types import FunctionType
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, TypeVar, cast

from booty.core.errors import BadInput, BrokenRule, refusal
from booty.core.i18n import Phrase, in_own_words, listed, say
from booty.core.kinds import GAPS, Kind, Line, whose
from booty.core.options import Options
from booty.core.position import GamePosition
from booty.core.presentation import PRESENTED
from booty.core.subclasses import refuse_slips
from booty.core.types import GameMove, Method
from booty.core.verdict import Effect

if TYPE_CHECKING:
    from booty.core.game import Game
    from booty.core.state import GameOutcome

# Raised whenever a verdict or a default changes.
RULES_VERSION = 1

_MARKS: dict[str, Kind] = {"Ruling: ": "ruling", "Stand-in: ": "stand-in", "House rule: ": "house"}
_END_OF_BASICS = "Also:"
_HUNGARIAN = "Magyarul: "
_Method = TypeVar("_Method", bound=Method)


class Statement(NamedTuple):
    kind: Kind
    phrase: Phrase
    # Whether a first game needs it. Options and special cases follow the basic wording.
    is_basic: bool = True


class Rule(NamedTuple):
    id: str
    title: Phrase
    # By name: the method that was declared as the rule, then its helpers.
    methods: dict[str, Method]
    helpers: tuple[str, ...] = ()
    # The rules whose answers its sentences explain.
    explains: tuple[str, ...] = ()
    is_restriction: bool = False
    # The option that makes one of the game's own rules a restriction.
    switch: str = ""
    # What a subclass says of its changes to the rule.
    changes: tuple[Phrase, ...] = ()

    @property
    def anchor(self) -> str:
        return self.id.replace(".", "-")

    @property
    def function(self) -> Method:
        return next(iter(self.methods.values()))

    @property
    def wording(self) -> tuple[Statement, ...]:
        changes = tuple(Statement(whose(self.id, "house"), change) for change in self.changes)
        return changes or tuple(
            each._replace(kind=whose(self.id, each.kind)) if each.kind in GAPS else each
            for each in statements_in(self.function.__doc__)
        )

    def method_for(self, role: str) -> Method | None:
        return next((method for method in self.methods.values() if getattr(method, "role", "") == role), None)


def _paragraphs(docstring: str | None) -> list[str]:
    """A docstring up to its first example."""
    opening = (docstring or "").partition(">>>")[0]
    return [" ".join(part.split()) for part in opening.split("\n\n") if part.strip()]


@lru_cache
def statements_in(docstring: str | None) -> list[Statement]:
    paragraphs, statements = _paragraphs(docstring), []
    for n, paragraph in enumerate(paragraphs):
        if paragraph != _END_OF_BASICS:
            mark = next((mark for mark in _MARKS if paragraph.startswith(mark)), "")
            phrase, is_basic = Phrase(paragraph.removeprefix(mark)), _END_OF_BASICS not in paragraphs[:n]
            statements.append(Statement(_MARKS.get(mark, "designer"), phrase, is_basic))
    return statements


def _marking(**marks: object) -> Callable[[_Method], _Method]:
    def mark(method: _Method) -> _Method:
        vars(method).update(marks)
        return method

    return mark


def rule(
    rule_id: str,
    title: Phrase,
    *,
    helpers: tuple[str, ...] = (),
    explains: tuple[str, ...] = (),
    switch: str = "",
) -> Callable[[_Method], _Method]:
    """Declares a method as a rule. Its docstring is the wording, and the book shows its `helpers` with it.

    With `switch`, it works as a restriction does, for as long as that option is on.
    """
    return _marking(rule=Rule(rule_id, title, {}, helpers, explains, switch=switch))


def restriction(rule_id: str, title: str, *, magyarul: str = "") -> Callable[[_Method], _Method]:
    """Declares a method of a `Rules` subclass as a house rule that every move must also meet.

    The method takes the mover's view and a move, and says whether the move is allowed. Its docstring is the
    wording. On a turn when it would allow no move at all, it does not apply.

    `magyarul` is the title in Hungarian.
    """
    if not (isinstance(rule_id, str) and isinstance(title, str) and rule_id and title):
        raise refusal('A restriction needs an id and a title, as in @restriction("house.narrow", "Narrow").')
    return _marking(rule=Rule(rule_id, in_own_words(title, magyarul), {}, is_restriction=True))


def why_not(method: _Method) -> _Method:
    """Marks the method that says why its rule refuses a move."""
    return _marking(role="why not")(method)


def why(method: _Method) -> _Method:
    """Marks the method that says why its rule allows a legal move, or gives None if it is not about that."""
    return _marking(role="why")(method)


def _declared_in(chapter: type) -> list[Rule]:
    own = vars(chapter)
    return [
        method.rule._replace(methods={each: own[each] for each in (name, *method.rule.helpers)})
        for name, method in own.items()
        if isinstance(method, FunctionType) and hasattr(method, "rule")
    ]


def _new_wording(method: object, original: object) -> Phrase | None:
    """The paragraphs that are still the designer's may now be false, so they are not quoted."""
    old = _paragraphs(original.__doc__) if original else []
    new = [paragraph for paragraph in _paragraphs(method.__doc__) if paragraph not in old]
    # All that follows the mark is the same again in Hungarian.
    english, _, hungarian = " ".join(new).partition(_HUNGARIAN)
    return in_own_words(english.strip(), hungarian) if new else None


def _rulebook(kind: type) -> dict[str, Rule]:
    rulebook: dict[str, Rule] = {}
    for each in chain(*(vars(chapter).get("_declared", ()) for chapter in reversed(kind.__mro__))):
        if each.id in rulebook and rulebook[each.id].methods.keys() != each.methods.keys():
            raise refusal(
                f"{each.id} is on both {rulebook[each.id].function.__name__} and {each.function.__name__}."
            )
        now = {name: getattr(kind, name) for name in each.methods}
        unworded = say("“{title}” has been changed, and has no new wording yet.", title=each.title)
        changes = (
            _new_wording(method, None if each.is_restriction else each.methods[name]) or unworded
            for name, method in now.items()
            if each.is_restriction or method is not each.methods[name]
        )
        rulebook[each.id] = each._replace(methods=now, changes=tuple(dict.fromkeys(changes)))
    return rulebook


class Cache(dict[Method, Method]):
    """`rules.cache[function]` is `function` with these rules as its first argument, and its answers kept."""

    def __init__(self, rules: GameRules) -> None:
        self.rules = rules

    def __missing__(self, function: Method) -> Method:
        return self.setdefault(function, lru_cache(maxsize=32_768)(partial(function, self.rules)))


# Of each class that has been played by.
_RULEBOOKS: dict[type, dict[str, Rule]] = {}
_CACHED = ("cache", "restrictions", "as_designed", "house_options")


def _patch_refused(name: str) -> BadInput:
    return refusal(
        f"{name} cannot be replaced on rules that are in use. Change a rule in a subclass, as in "
        "`class House(battle.Rules): def hits(self, card, target): ...`, and give an option as a keyword."
    )


class _Unpatchable(type):
    """A rule that was replaced on its class would reach neither the cached answers nor a worker process."""

    def __setattr__(cls: Any, name: str, value: object) -> None:
        if any(issubclass(kind, cls) for kind in _RULEBOOKS):
            old = getattr(cls, name, None)
            # Unpickling a class sets its methods again, with equal code.
            same_code = getattr(old, "__code__", None) == getattr(value, "__code__", None)
            if not same_code or (name in cls.declared() and value != old):
                raise _patch_refused(name)
        type.__setattr__(cls, name, value)


class GameRules(Options, metaclass=_Unpatchable):
    """What the rules of any game have: their options, their rulebook, and sentences that stay true."""

    game: ClassVar[Game]
    _declared: ClassVar[list[Rule]]

    if TYPE_CHECKING:
        cache: ClassVar[Cache]
        restrictions: ClassVar[tuple[Rule, ...]]

        # Each game has these among its rules.
        def deck(self) -> tuple[str, ...]: ...
        def outcome(self, position: Any) -> GameOutcome: ...

    def __init_subclass__(cls) -> None:
        cls._declared = _declared_in(cls)
        _rulebook(cls)  # Refuses an id that is taken.
        for name in vars(cls).keys() & cls.declared().keys() - cls.__annotations__.keys():
            raise refusal(
                f"{name} is an option, so give it when you make the rules: {cls.__name__}({name}=...)."
            )

    def __post_init__(self) -> None:
        super().__post_init__()
        self._begin()
        if hasattr(self, "game"):  # Not yet, while the game's own module loads.
            refuse_slips(type(self))

    def _begin(self) -> None:
        """Every move reads these two, and Python finds a plain attribute faster than a cached property."""
        rules = self.rulebook().values()
        in_force = tuple(each for each in rules if each.is_restriction or getattr(self, each.switch, False))
        object.__setattr__(self, "restrictions", in_force)
        object.__setattr__(self, "cache", Cache(self))

    def __setattr__(self, name: str, value: object) -> None:
        if callable(getattr(self, name, None)):
            raise _patch_refused(name)
        super().__setattr__(name, value)

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name not in _CACHED}

    def __setstate__(self, options: dict[str, object]) -> None:
        vars(self).update(options)
        self._begin()

    @classmethod
    def _fault(cls, file: str, line: int, cause: str) -> BrokenRule:
        return BrokenRule(listed([f"{basename(file)}, line {line}: {cause}"]))

    @classmethod
    def variant(cls) -> str | None:
        return None if cls is cls.game.rules else cls.__name__

    @classmethod
    def rulebook(cls) -> dict[str, Rule]:
        """Every rule by its id, as this class has it."""
        if cls not in _RULEBOOKS:
            _RULEBOOKS[cls] = _rulebook(cls)
        return _RULEBOOKS[cls]

    @cached_property
    def as_designed(self) -> GameRules:
        """The game's own rules, under the same options."""
        return self.game.rules(**{name: getattr(self, name) for name in self.game.rules.declared()})

    @cached_property
    def house_options(self) -> tuple[tuple[Line, GameRules], ...]:
        """Each house rule that an option has switched on, and these rules without that one."""
        options = self.declared()
        return tuple(
            (Line(options[name].rule, house(value)), replace(self, **{name: getattr(type(self), name)}))
            for name, value in self.chosen().items()
            if (house := options[name].house)
        )

    def house_rules(self) -> list[Line]:
        """The house rules in force: those of the options, then those of a subclass."""
        changes = (Line(each.id, change) for each in self.rulebook().values() for change in each.changes)
        return [*(line for line, _ in self.house_options), *changes]

    def own_house_rules(self) -> list[Phrase]:
        """The wording of those that the designer has not confirmed."""
        return [line.phrase for line in self.house_rules() if whose(line.rule, "house") == "house"]

    def other_choices(self) -> list[Line]:
        """The options that are not at their defaults, and are no house rules."""
        chosen = ((self.declared()[name], value) for name, value in self.chosen().items())
        return [Line(option.rule, option.wording(value)) for option, value in chosen if not option.house]

    def differences(self) -> list[Line]:
        """All that sets these rules apart from the book's, each as a sentence."""
        others = (Line(rule_id, Phrase("{it}.", (("it", it),))) for rule_id, it in self.other_choices())
        return [*self.house_rules(), *others]

    def beyond_the_book(self) -> list[Line]:
        """Those differences that the book being presented does not teach."""
        taught = PRESENTED.rules.get(self.game.name)
        return [line for line in self.differences() if not (taught and line in taught.differences())]

    def changes_to(self, rule_id: str) -> tuple[Line, ...]:
        """The wording of the house rules that could make this rule's own sentences false."""
        rulebook = self.rulebook()
        ids = rule_id, *rulebook[rule_id].explains
        return tuple(Line(each, change) for each in ids for change in rulebook[each].changes)

    def refusal(self, rule_id: str, position: GamePosition, move: GameMove) -> Phrase:
        why_not = self.rulebook()[rule_id].method_for("why not")
        assert why_not
        return cast(Phrase, why_not(self, position, move))

    def _whys(self) -> list[tuple[str, Method]]:
        rules = reversed(self.rulebook().values())
        return [(each.id, method) for each in rules if (method := each.method_for("why"))]

    def permission(self, position: GamePosition, move: GameMove) -> tuple[str, Phrase]:
        """The last rule in the book that speaks for a legal move, and what it says."""
        for rule_id, method in self.cache[GameRules._whys]():
            if reason := method(self, position, move):
                return rule_id, reason
        raise refusal(f"No rule says why {move} is allowed.")

    def effect(
        self,
        kind: str,
        rule_id: str,
        phrase: Phrase,
        place: str | None = None,
        amount: int = 0,
        *,
        plainly: Phrase | None = None,
    ) -> Effect:
        """`plainly` says what happens but not why, and stands in for `phrase` under a house rule."""
        return Effect(
            kind, rule_id, plainly if plainly and self.changes_to(rule_id) else phrase, place, amount
        )
