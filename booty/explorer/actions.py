"""What each event from the front end does to the explorer's state."""

from booty.explorer import show_me
from booty.explorer.play import actions as play
from booty.explorer.play import option_actions, player_actions, start_actions
from booty.explorer.review import actions as review
from booty.explorer.scores import actions as scores
from booty.explorer.setup import actions as setup
from booty.explorer.shelf import actions as shelf
from booty.explorer.shelf import import_export, notebook_save
from booty.explorer.state import Event, ExplorerState


def work(model: ExplorerState, event: Event) -> None:
    """One short step of what the open page is working out."""
    if model.is_working and model.page == "review":
        model.review.go_on()
    elif model.is_working:
        show_me.go_on(model)


_MODULES = (
    start_actions,
    play,
    player_actions,
    option_actions,
    setup,
    scores,
    review,
    show_me,
    shelf,
    import_export,
    notebook_save,
)
# An event names its action, with hyphens for underscores.
ACTIONS = {action.__name__.replace("_", "-"): action for module in _MODULES for action in module.ACTIONS}
ACTIONS["work"] = work
