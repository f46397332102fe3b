"""The rulebook's worked examples, which the explorer also offers as places to start from."""

from booty.explorer.examples.example import Example

EXAMPLES: dict[str, Example] = {}
