"""Show me: the reader chooses a refusal or some effects, and gets a position where that happens."""

from functools import partial

from booty.core.i18n import Phrase, say
from booty.core.rulebook import GameRules
from booty.core.state import GameState
from booty.core.verdict import Verdict
from booty.explorer.play.actions import show_move
from booty.explorer.play.move_tree import MoveTree
from booty.explorer.play.session import Session
from booty.explorer.state import FOUND, Event, ExplorerState, Outdated
from booty.explorer.view.markup import Html
from booty.explorer.view.notes import Note

TITLE = say("Show me…")


def _offers(rules: GameRules) -> tuple[dict[str, Phrase], dict[str, Phrase]]:
    """The effects by their kinds, and the rules that can refuse a move by their ids."""
    refusing = (
        rule for rule in rules.rulebook().values() if rule.is_restriction or rule.method_for("why not")
    )
    return {kind: line.phrase for kind, line in rules.game.effect_kinds.items()}, {
        rule.id: rule.title for rule in refusing
    }


def body(model: ExplorerState) -> Html:
    html, (effects, refusals) = model.html, _offers(model.rules)

    def group(title: Phrase, offers: dict[str, Phrase]) -> Html:
        buttons = (
            html.button(name, "want", key, aria_pressed=key in model.wanted) for key, name in offers.items()
        )
        return html.group(title, html.tag("div.bx-choices", buttons))

    return html.join(
        group(say("A move with all of these"), effects), group(say("Or one that this rule refuses"), refusals)
    )


def note(model: ExplorerState) -> Note:
    if not model.search:
        return Note((say("Choose what should happen. It is looked for under the rules of this game."),))
    if not model.search.is_over:
        return Note((say("Looking…"),))
    return Note(
        (say("None was found in time. There may still be one, or it may need another rule option."),),
        "no",
    )


def footer(model: ExplorerState) -> list[Html]:
    html = model.html
    return [
        html.button(say("Rule options"), "page", "options") if isinstance(model.item, Session) else Html(),
        html.button(say("Show me"), "show-me", kind=".bx-primary", disabled=not _wanted(model)),
    ]


def _wanted(model: ExplorerState) -> set[str]:
    effects, refusals = _offers(model.rules)
    return model.wanted & {*effects, *refusals}


def want(model: ExplorerState, event: Event) -> None:
    """Effects go together, but a move is refused by one rule and then has none."""
    effects, _ = _offers(model.rules)
    kept = model.wanted & ({*effects} if event.value in effects else {event.value})
    model.wanted, model.search = kept ^ {event.value}, None


def _happens(wanted: set[str], shown: GameState | None, state: GameState, verdict: Verdict) -> bool:
    kinds = {effect.kind for effect in verdict.effects} if verdict.legal else {verdict.rule}
    # The smallest position would otherwise be the game's last move, which says more than was asked.
    return wanted <= kinds and "over" not in kinds - wanted and state != shown


def show_me(model: ExplorerState, event: Event) -> None:
    from booty.analysis.finding import TimedSearch, search  # Not loaded at the start, as few readers need it.

    if not (wanted := _wanted(model)):
        raise Outdated
    shown = model.item.state if isinstance(model.item, Session) else None
    where = partial(_happens, wanted, shown)
    model.page, model.search = (
        "show",
        TimedSearch(search(model.rules, where, None, model.rng.getrandbits(32))),
    )
    go_on(model)


def go_on(model: ExplorerState) -> None:
    search, model.search = model.search, None  # If a house rule's code fails, that ends it.
    assert search
    search.go_on()
    if found := search.found:
        model.begin_copy(Session(MoveTree(found.state)), FOUND)
        show_move(model, found.move)
    else:
        model.search = search


ACTIONS = (want, show_me)
