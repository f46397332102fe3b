"""The colours' letters and names."""

from booty.core.i18n import say

COLOUR_NAMES = {
    "R": say("red"),
    "G": say("green"),
    "B": say("blue"),
    "Y": say("yellow"),
    "P": say("purple"),
    "W": say("white"),
}
