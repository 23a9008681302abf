"""Searches for plans that hold a night: the solver, par, hints and the promise."""
