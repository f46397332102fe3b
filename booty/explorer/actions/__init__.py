"""What each event from the front end does to the explorer's state."""

from booty.explorer.actions import edit, import_export, options, play, scores

# An event names its action, with hyphens for underscores.
ACTIONS = {
    action.__name__.replace("_", "-"): action
    for module in (play, edit, options, scores, import_export)
    for action in module.ACTIONS
}
