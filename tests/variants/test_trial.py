"""A variant is tried before it is used, and its reports and samples stay true."""

import inspect
import random
from collections import Counter
from functools import cache
from itertools import count

import pytest

import booty
from booty import BadInput, battle, ring
from booty.analysis import bots, montecarlo
from booty.analysis.hints import hint
from booty.analysis.trial import try_out
from booty.cli import main
from tests.explorer.reader import played
from tests.variants import designers


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        (designers.Misspelt, "hit is no rule of Battle.* nearest rule is hits"),
        (designers.Drawing, "draw is no"),
    ],
)
def test_a_method_that_is_no_rule_and_is_never_used_is_refused(kind, told):
    with pytest.raises(BadInput, match=rf"designers.py, line \d+: {told}"):
        kind()


def beside(rules):
    return rules.from_beside()


def test_helpers_that_are_used_in_any_way_are_accepted():
    class Mixin:
        @staticmethod
        @cache
        def doubled(hits):
            return 2 * hits

    class Helped(Mixin, battle.Rules):
        def hits(self, card, target):
            return self.factor * max(self.doubled(n) for n in [beside(self)])

        @property
        def factor(self):
            return self.from_a_property()

        def from_a_property(self):
            return 1

        def from_beside(self):
            return 1

        def _spare(self):
            pass

    assert Helped().hits("BGR", "RGB") == 2


class Dice(battle.Rules):
    def hits(self, card, target):
        return super().hits(card, target) + (random.random() < 0.3)


class OwnShuffle(ring.Rules):
    def dealt_hands(self, starter, rng):
        return super().dealt_hands(starter, random.Random())


class Tiring(ring.Rules):
    turns = count()

    @booty.restriction("house.tired", "Tired")
    def is_fresh(self, view, move):
        return next(self.turns) < 500


class BadStandings(ring.Rules):
    def standings(self, results):
        return [result.winners for result in results]


class BadSeries(ring.Rules):
    def standings(self, results):
        return results[4]


class Violet(battle.Rules):
    def hits(self, card, target):
        return super().hits(card, target)

    def deck(self):
        return tuple(card.replace("P", "V") for card in super().deck())

    def recoil(self, markers, new_hits):
        return 0


class PlainScore(battle.Rules):
    def score(self, cards):
        return len(cards)


@pytest.mark.parametrize(
    ("method", "below", "told"),
    [
        (Dice.hits, 0, r"hits answered \d and then \d for the same arguments"),
        (OwnShuffle.dealt_hands, 0, "dealt_hands answered .* for the same arguments"),
        (Tiring.is_fresh, 0, "is_fresh answered True and then False"),
        (BadStandings.standings, 0, "standings last answered .* AttributeError: .*'place'"),
        (BadSeries.standings, 1, "IndexError"),
        (Violet.deck, 0, "deck last answered .* is not a Battle card"),
        (PlainScore.score, 0, r"score last answered \d+, .* TypeError"),
    ],
    ids=lambda each: getattr(each, "__qualname__", ""),
)
def test_a_fault_is_named_with_its_line_before_anything_is_measured(method, below, told):
    kind, line = globals()[method.__qualname__.partition(".")[0]], inspect.getsourcelines(method)[1] + below
    with pytest.raises(BadInput, match=f"^test_trial.py, line {line}: {told}"):
        booty.compare(kind.game.rules(), kind(), games=2)


def test_a_deck_with_twins_is_played_whole():
    try_out(rules := designers.TwinJokers())
    state = played(ring.deal(rules, seed=3), 5)
    view = state.view(state.turn)
    assert len(view.unseen) == 38 - len(view.hand) - 2
    assert hint(view, random.Random(1), seconds=0.05).move in state.legal_moves()
    twice = booty.parse("ring; hands S:RG,RG; turn S; colours S:G E:B N:Y W:R", rules=rules).legal_moves()
    assert len(twice) == len(set(twice)) == 6


def test_reports_say_how_often_a_restriction_lapsed(capsys):
    class Late(battle.Rules):
        @booty.restriction("house.late", "Late")
        def is_late(self, view, move):
            return len(view.history) >= 22

    comparison = booty.compare(battle.Rules(), Late(), games=1, bots="uniform", workers=1)
    for report in (repr(comparison), comparison._repr_html_()):
        assert "Variant: “Late” lapsed on 33% of turns" in report
    main(["simulate", "battle", "--games=1", "--bots=careful", f"--rules={designers.__file__}:Bounded"])
    assert "“A 4 by 4 board” lapsed on " in capsys.readouterr().out


def test_a_restriction_rules_out_no_hand():
    state = played(battle.deal(designers.RedLast(), seed=1), 12)
    view, rng = state.view(0), random.Random(1)
    assert {card for _ in range(200) for card in view.sample(rng).hand(1)} == set(view.unseen)


def test_a_changed_discard_rules_out_no_hand():
    class Generous(ring.Rules):
        def discardable(self, hand, placements):
            return hand if len(hand) > 2 else super().discardable(hand, placements)

    line = "ring; hands S:G1 E:B1,B2,B3; turn E; colours S:G E:B N:Y W:R"
    view, rng = booty.parse(line, rules=Generous).play("discard B1").view("S"), random.Random(1)
    assert {card for _ in range(300) for card in view.sample(rng).hand("E")} == set(view.unseen)


def test_a_sample_asks_a_restriction_nothing():
    asked = Counter()

    class Counted(designers.Follow):
        def follows(self, view, move):
            asked["follows"] += 1
            return super().follows(view, move)

    view = played(battle.deal(Counted(), players=6, seed=1), 30).view(0)
    assert asked.pop("follows")
    assert view.sample(random.Random(1)).view(0) == view and not asked


def test_a_search_stops_within_a_turn_of_its_time(monkeypatch):
    turns = set()

    class Slow(battle.Rules):
        @booty.restriction("house.slow", "Slow")
        def takes_a_second(self, view, move):
            turns.add(len(view.history))
            return True

    monkeypatch.setattr(montecarlo, "monotonic", lambda: len(turns))
    bots.search(battle.deal(Slow(), players=6, seed=1).view(0), random.Random(1), seconds=3)
    assert len(turns) == 3
