"""Battle's rule options. A new one goes last, as positions and records spell them in this order."""

from dataclasses import dataclass

from booty.battle.cards import POSSIBLE_JOKERS, USUAL_COLOURS, WHITE, read_card
from booty.battle.names import card_count
from booty.core.errors import BadInput
from booty.core.i18n import in_words, say
from booty.core.input.parsing import invalid, pick, whole_number
from booty.core.options import card_list, choice, read_deck, setting
from booty.core.rulebook import GameRules


def _six_jokers(faces: object) -> tuple[str, ...]:
    if not isinstance(faces, list | tuple) or len(faces) != 6:
        raise invalid(faces, say("a list of six jokers"))
    usual = [joker for joker in sorted(POSSIBLE_JOKERS) if {*joker[1:]} <= {*USUAL_COLOURS, WHITE}]
    return tuple(pick(face, usual, say("a joker such as JWR")) for face in faces)


def _deck(cards: object) -> tuple[str, ...] | None:
    return None if cards is None else read_deck(cards, read_card)


def _limit(limit: object) -> int | None:
    return None if limit is None else whole_number(limit)


@dataclass(frozen=True, kw_only=True)
class Options(GameRules):
    """The options in force."""

    return_fire: bool = choice(
        "battle.return-fire",
        say("Who attacks"),
        {False: say("only the placed card"), True: say("neighbours hit back")},
    )
    marker_limit: int | None = setting("battle.markers", say("Marker limit"), None, _limit)
    joker_faces: tuple[str, ...] = card_list(
        "battle.deck", say("The six jokers"), ("JWR", "JWG", "JWB", "JWY", "JWP", "JWW"), _six_jokers
    )
    card_points: int = setting("battle.score", say("Points for a card"), 1, whole_number)
    set_points: int = setting("battle.score", say("Points for a set"), 3, whole_number)
    row_points: int = setting("battle.score", say("Points for each card of a row past two"), 1, whole_number)
    must_hit: bool = choice(
        "battle.must-hit",
        say("Hitting"),
        {False: say("only if you want to"), True: say("you must if you can")},
        house=lambda _: say("If you can hit a card, you must."),
    )
    hits_to_capture: int = setting(
        "battle.capture",
        say("Hits that capture a card"),
        3,
        lambda hits: whole_number(hits, 2, 5),
        house=lambda hits: say("It takes {count} hits to capture a card.", count=in_words(hits)),
    )
    hand_size: int = setting(
        "battle.deal",
        say("Cards in a hand"),
        6,
        lambda cards: whole_number(cards, 1, 10),
        house=lambda cards: say("Deal {cards} to each player.", cards=card_count(cards)),
    )
    cards: tuple[str, ...] | None = card_list("battle.deck", say("Another deck"), None, _deck)
    pair_points: int = setting("battle.score", say("Points for two identical cards"), 2, whole_number)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.cards and self.joker_faces != Options.joker_faces:
            twice = say(
                "The jokers are given twice: {deck} has its own, so leave out {jokers}.",
                deck="cards",
                jokers="joker_faces",
            )
            raise BadInput(twice)
