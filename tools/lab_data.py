"""The runs behind the two lab notebooks: the designer's rules by themselves, and each option beside them."""


def alone(game: str, games: int, bots: str, flags: str = "") -> str:
    return f"booty simulate {game} --games {games} --bots {bots} {flags}".strip()


def compared(game: str, games: int, bots: str, option: str, base: str = "") -> str:
    return f"booty compare {game} --games {games} --bots {bots} --option {option}" + (
        base and f" --base {base}"
    )


# Each option, with what it needs on both sides.
RING_OPTIONS = (
    ("mode=teams", ""),
    ("mode=secret", ""),
    ("partners=SE", "mode=teams"),
    ("sevens=false", ""),
    ("set_aside=jokers", ""),
    ("shuffle=separate", "set_aside=jokers"),
    ("shuffle=separate", "set_aside=one-each"),
    ("jokers=matching", ""),
    ("discard=any-unplayable", ""),
    ("lockout=none", ""),
    ("equal_beats=true", ""),
)
RING = {
    **{bots: alone("ring", 6_000, bots) for bots in ("uniform", "greedy", "careful")},
    "search": alone("ring", 300, "search:40"),
    "careful mode=secret": alone("ring", 6_000, "careful", "--option mode=secret"),
    **{
        f"{base} {each}".strip(): compared("ring", 3_000, "careful", each, base)
        for each, base in RING_OPTIONS
    },
}

CAREFUL_OPTIONS = ("must_hit=true", "hits_to_capture=2", "hand_size=1", "return_fire=true")
GREEDY_OPTIONS = ("marker_limit=5", "set_points=10", "row_points=3", "joker_faces=JWW,JWW,JWW,JWW,JWW,JWW")
BATTLE = {
    **{
        f"greedy {n}": alone("battle", 500 if n < 4 else 1_000, "greedy", f"--players {n}")
        for n in range(2, 7)
    },
    **{f"careful {n}": alone("battle", 150, "careful", f"--players {n}") for n in (2, 4)},
    "uniform 2": alone("battle", 1_000, "uniform"),
    "search 2": alone("battle", 30, "search:100"),
    **{each: compared("battle", 100, "careful", each) for each in CAREFUL_OPTIONS},
    **{each: compared("battle", 200, "greedy", each) for each in GREEDY_OPTIONS},
}
