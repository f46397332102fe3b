"""Ring's worked examples, which the explorer also offers as places to start from."""

from booty.ring.book.examples import partners, turn, winning

EXAMPLES = turn.EXAMPLES | winning.EXAMPLES | partners.EXAMPLES
