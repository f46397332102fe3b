"""Shows each passage that retells a reworded rule, and notes that it has been reread: `make reread`."""

import sys
from pathlib import Path

from booty.core.kinds import KIND_NAMES
from booty.games import all_rules
from booty.publish.build import sources
from booty.publish.checks import retellings

HEADER = "# The wording that each rule's retellings were last read against. `make reread` writes this file.\n"


def still_true(place: str, text: str) -> bool:
    try:
        return input(f"\n{place}\n{text}\nStill true? [y/N] ").strip().lower() in ("y", "yes")
    except EOFError:
        return False


def reread(book: Path) -> list[str]:
    """Gives the places that need mending. A rule is noted only once all its passages are true."""
    read, untrue, found = retellings.ledger(), [], list(retellings.retellings(book))
    for rule in all_rules().values():
        if read.get(rule.id) == (now := retellings.fingerprint(rule)):
            continue
        print(
            f"\n== {rule.id} now reads:",
            *(f"{KIND_NAMES[s.kind]}: {s.phrase}" for s in rule.wording),
            sep="\n",
        )
        passages = dict.fromkeys((each.place, each.text) for each in found if each.rule == rule.id)
        if wrong := [place for place, text in passages if not still_true(place, text)]:
            untrue += wrong
            continue
        read[rule.id] = now
        lines = (f'"{id}" = "{read[id]}"\n' for id in all_rules() if id in read)
        retellings.LEDGER.write_text(HEADER + "".join(lines), encoding="utf-8", newline="\n")
    return untrue


if __name__ == "__main__":
    if places := reread(sources.BOOK):
        sys.exit("\nMend these, and run `make reread` again:\n" + "\n".join(places))
