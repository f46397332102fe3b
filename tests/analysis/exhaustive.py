"""The solver's oracle: every line to the end through the checked `play`, with no cut-offs and no memory."""


def forced_win(state, seat):
    if outcome := state.outcome:
        return seat in outcome.winners if state.game.name == "ring" else outcome.winners == (seat,)
    answers = [forced_win(state.play(move), seat) for move in state.legal_moves()]
    return any(answers) if together(state, seat, state.turn) else all(answers)


def together(state, seat, other):
    if state.game.name == "battle" or state.rules.mode == "free":
        return seat == other
    pair = state.rules.partners if state.rules.mode == "teams" else (state.call.caller, state.call.partner)
    return (seat in pair) == (other in pair)
