"""What each event from the front end does to the explorer's state."""

from booty.explorer.play import actions as play
from booty.explorer.play import option_actions, player_actions, start_actions
from booty.explorer.scores import actions as scores
from booty.explorer.setup import actions as setup
from booty.explorer.shelf import actions as shelf
from booty.explorer.shelf import import_export, notebook_save

_MODULES = (
    start_actions,
    play,
    player_actions,
    option_actions,
    setup,
    scores,
    shelf,
    import_export,
    notebook_save,
)
# An event names its action, with hyphens for underscores.
ACTIONS = {action.__name__.replace("_", "-"): action for module in _MODULES for action in module.ACTIONS}
