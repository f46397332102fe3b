"""What each event from the front end does to the explorer's state."""

from booty.explorer.actions import edit, going_on, import_export, options, play, players, scores, shelf, start

# An event names its action, with hyphens for underscores.
ACTIONS = {
    action.__name__.replace("_", "-"): action
    for module in (start, play, players, edit, options, scores, shelf, import_export, going_on)
    for action in module.ACTIONS
}
