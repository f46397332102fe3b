import pytest

from booty import BadInput, ring
from booty.ring.scoring import Result
from tests.engine.playing import played_out


def test_a_series_is_four_fresh_matches_with_the_starter_moving_on():
    series, matches = ring.Series(ring.Rules(mode="teams"), seed=7), []
    while not series.over:
        assert series.deal() == series.deal()
        matches.append(played_out(series.deal(), seed=1)[-1])
        series = series.record(matches[-1])
    assert [match.start.turn for match in matches] == ["S", "E", "N", "W"]
    assert len({frozenset(match.start.hands) for match in matches}) == 4
    assert all(match.rules.mode == "teams" and not any(match.start.colours) for match in matches)
    for standing in series.standings:
        n = "SENW".index(standing.seat)
        assert standing.wins == sum(standing.seat in match.outcome.winners for match in matches)
        assert standing.bonus == sum(match.bonus[n] for match in matches)
        assert standing.faults == sum(match.faults[n] for match in matches)
    for attempt in series.deal, lambda: series.record(matches[0]):
        with pytest.raises(BadInput, match="All four matches"):
            attempt()


def test_a_seed_fixes_a_series_for_good():
    assert ring.Series(seed=7).deal().hand("S") == ("R3", "R7", "G1", "G5", "B2", "B7", "Y1", "Y4", "BB")
    assert ring.Series(seed=8).deal() != ring.Series(seed=7).deal()


def test_a_sheet_with_too_many_lines_is_over_too():
    assert ring.Series(results=(Result(),) * 5).over


def test_a_match_in_play_cannot_be_recorded():
    with pytest.raises(BadInput, match="not over yet"):
        ring.Series().record(ring.deal(seed=1))


def test_a_series_never_changes():
    with pytest.raises(AttributeError):
        ring.Series().seed = 3


@pytest.mark.parametrize(
    ("sheet", "places"),
    [
        ([], "1S 1E 1N 1W"),
        ([Result(("W",)), Result((), bonus=(5, 0, 0, 0))], "1W 2S 3E 3N"),
        ([Result(("S", "N"), bonus=(0, 0, 1, 0), faults=(0, 0, 9, 0))], "1N 2S 3E 3W"),
        ([Result(("S", "N"), faults=(2, 1, 1, 0))], "1N 2S 3W 4E"),
        ([Result(("S",), faults=(1, 0, 0, 0)), Result(("E",))], "1E 2S 3N 3W"),
        ([Result(("E", "W")), Result(("E", "W")), Result(("S", "N"))], "1E 1W 3S 3N"),
    ],
)
def test_standings_go_by_wins_then_bonus_then_fewest_faults(sheet, places):
    assert " ".join(f"{each.place}{each.seat}" for each in ring.Rules().standings(sheet)) == places


def test_an_empty_line_of_the_sheet_has_no_points():
    assert Result() == ((), (0, 0, 0, 0), (0, 0, 0, 0))
