"""Reads the student's own variables as their program runs, and sets them beside the right game.

    site      a place in the source at which a marked copy prints its variables
    visit     one such print; a trace is all the visits of one run
    aspect    something in the game's `state()` that one variable may hold
    layer     an aspect that lies on the board
    decoder   turns a variable's value into the game's terms; one for a layer is a reading
    timing    pairs the visits of a site with the ends of steps, or of one phase
    match     a variable, with a decoder and a timing, that follows an aspect

`played` chooses the games, `candidates` proposes matches, `matching` keeps those that cannot be
chance, `difference` finds where one first fails, and `own_game` does all that for one input.
"""
