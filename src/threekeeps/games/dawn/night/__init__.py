"""One night: the yard, its creatures and the simulation. Every edition shares all of it."""
