"""The runs behind the two lab notebooks."""


def command(game: str, games: int, bots: str, options: str = "", players: int | None = None) -> str:
    flags = [f"--players {players}"] * bool(players) + [f"--option {each}" for each in options.split()]
    return " ".join([f"booty simulate {game} --games {games} --bots {bots}", *flags])


RING_OPTIONS = (
    "mode=teams",
    "mode=teams partners=SE",
    "mode=teams partners=SW",
    "mode=secret",
    "mode=secret set_aside=jokers",
    "mode=secret set_aside=one-each",
    "sevens=false",
    "set_aside=jokers",
    "set_aside=one-each",
    "set_aside=jokers shuffle=separate",
    "set_aside=one-each shuffle=separate",
    "jokers=matching",
    "discard=any-unplayable",
    "lockout=none",
)
RING = {
    "careful": command("ring", 6_000, "careful"),
    **{f"careful {options}": command("ring", 6_000, "careful", options) for options in RING_OPTIONS},
    "uniform": command("ring", 6_000, "uniform"),
    "uniform lockout=none": command("ring", 6_000, "uniform", "lockout=none"),
    "greedy": command("ring", 6_000, "greedy"),
    "search": command("ring", 300, "search:40"),
}

BATTLE_OPTIONS = {
    "return_fire=true": "return_fire=true",
    "marker_limit=5": "marker_limit=5",
    "white jokers": "joker_faces=JWW,JWW,JWW,JWW,JWW,JWW",
    "plain jokers": "joker_faces=JRG,JGB,JBY,JYP,JPR,JRB",
    "set_points=10": "set_points=10",
    "row_points=3": "row_points=3",
}
BATTLE = {
    **{f"greedy {n}": command("battle", 500 if n < 4 else 1_000, "greedy", players=n) for n in range(2, 7)},
    **{f"careful {n}": command("battle", 150, "careful", players=n) for n in (2, 4)},
    "uniform 2": command("battle", 1_000, "uniform"),
    "uniform 2 marker_limit=20": command("battle", 1_000, "uniform", "marker_limit=20"),
    **{f"greedy 2 {name}": command("battle", 300, "greedy", each) for name, each in BATTLE_OPTIONS.items()},
    "uniform 2 return_fire=true": command("battle", 500, "uniform", "return_fire=true"),
    "careful 2 return_fire=true": command("battle", 150, "careful", "return_fire=true"),
    "search 2": command("battle", 30, "search:100"),
}
