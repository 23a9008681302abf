"""Web Push: telling players of their games while they have no page open."""
