"""The bots for editions that limit sideways steps. They read cards by their abilities, never by name."""
