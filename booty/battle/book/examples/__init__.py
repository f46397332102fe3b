"""Battle's worked examples, which the explorer also offers as places to start from."""

from booty.battle.book.examples import turn, winning

EXAMPLES = turn.EXAMPLES | winning.EXAMPLES
