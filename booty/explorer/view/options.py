"""The controls for a game's rule options."""

from collections.abc import Iterable

from booty.core.i18n import Phrase, say, sentences
from booty.core.input.parsing import spelled_value
from booty.core.options import NONE
from booty.core.rulebook import GameRules
from booty.explorer.view.markup import Html, HtmlBuilder


def option_fields(html: HtmlBuilder, rules: GameRules, names: Iterable[str]) -> Html:
    fields, html = [], html._replace(names=())
    for name in names:
        option, value = rules.declared()[name], getattr(rules, name)
        if option.choices:
            choices = {spelled_value(choice): label for choice, label in option.choices.items()}
            fields.append(html.select(option.label, "option", name, choices, spelled_value(value)))
        else:
            numeric = None if option.is_list else "numeric"
            empty = getattr(type(rules), name) is None and NONE
            fields.append(
                html.input(option.label, "option", name, _typed(value), inputmode=numeric, placeholder=empty)
            )
    return html.join(fields)


def _typed(value: object) -> str:
    return "" if value is None else spelled_value(value).replace(",", " ")


def rules_in_force(rules: GameRules) -> Phrase:
    """Those that are not as usual, in the screen's words."""
    told = [line.phrase for line in rules.differences()]
    return sentences(*told) if told else say("the usual ones")
