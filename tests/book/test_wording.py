"""Rules are set in short runs, with the terms that they define in bold."""

import pytest
from docutils import nodes

from booty.content.book import book_of
from booty.core.i18n import LANGUAGES
from booty.games import all_games
from booty.publish.book.wording import runs, set_out


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_term_is_found_in_its_rule_and_no_word_is_lost(language):
    for game in all_games():
        for rule_id, marked in book_of(game).terms.items():
            terms = marked.text(language).split("*")[1::2]
            assert terms
            for statement in game.rules.rulebook()[rule_id].wording:
                text = statement.phrase.text(language)
                set_text = nodes.paragraph("", "", *set_out(text, terms)).findall(nodes.Text)
                assert "".join(set_text) == f" {text}"
            assert terms == [], rule_id


def test_a_long_rule_breaks_between_sentences_only():
    first, second = (
        "Ebben a könyvben ő az 1. játékos" + " és így tovább" * 7 + ".",
        "Ő kezd. A játék balra halad.",
    )
    assert runs(f"{first} {second}") == [f"{first} Ő kezd.", "A játék balra halad."]
