"""The rulebook's worked examples, which the explorer also offers as places to start from."""

from booty.explorer.examples import battle_scoring, battle_turn, ring_sides, ring_turn, ring_winning
from booty.explorer.examples.example import Example

__all__ = ["EXAMPLES", "Example"]

# Under a rule the examples stand in this order, and the first is unfolded.
EXAMPLES: dict[str, Example] = {
    name: example
    for chapter in (ring_turn, ring_winning, ring_sides, battle_turn, battle_scoring)
    for name, example in chapter.EXAMPLES.items()
}
