"""Keeps players' names apart where there is little room for them."""

from collections.abc import Iterable

# So many letters show even in the narrowest place.
_ALWAYS_SHOWN = 3


def parted(name: str, others: Iterable[str]) -> tuple[str, str]:
    """The start that a name shares with another, which may be cut short, and the rest, which must show.

    >>> parted("Kovács Anna", ["Kovács András", "Bea"]), parted("Bea", ["Béla"])
    (('Kovács ', 'Anna'), ('', 'Bea'))
    """
    rivals = [other for other in others if other != name]
    shared = sum(any(other.startswith(name[: n + 1]) for other in rivals) for n in range(len(name)))
    if shared <= _ALWAYS_SHOWN or shared == len(name):
        return "", name
    cut = max(name.rfind(" ", 0, shared) + 1, shared - 2)
    return name[:cut], name[cut:]


def shortened(name: str, others: Iterable[str], most: int) -> str:
    """
    >>> shortened("Szentgyörgyi Anna", ["Szentgyörgyi Bea"], 12), shortened("Szentgyörgyi Anna", [], 12)
    ('Sze…Anna', 'Szentgyörgy…')
    """
    shared, rest = parted(name, others)
    if len(name) > most and shared:
        name = f"{shared[:_ALWAYS_SHOWN]}…{rest}"
    return name if len(name) <= most else f"{name[: most - 1]}…"
