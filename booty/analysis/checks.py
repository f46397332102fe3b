"""Checks on arguments. Only programmers see these errors, so they are not translated."""

from booty.core.errors import refusal
from booty.core.parsing import native, quoted


def check_count(name: str, value: object, least: int, most: int) -> int:
    value = native(value)
    if type(value) is not int or not least <= value <= most:
        raise refusal(f"{name} must be a whole number from {least:,} to {most:,}, not {quoted(value)}.")
    return value
