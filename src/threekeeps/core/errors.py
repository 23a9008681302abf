"""Errors whose message names the cause, in words fit to show a player."""


class BadInput(ValueError):
    """Something given to Three Keeps cannot be used. Nothing has changed."""


class IllegalAction(BadInput):
    """The rules forbid this action now."""


class UnreadableAction(IllegalAction):
    """This is no action of the game, in any position."""


class BadRecord(BadInput):
    """A record is damaged, or comes from a newer version."""


def brief(value: object) -> str:
    """Quote a user's value in a message without letting it take the message over."""
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"
    text = repr(value)
    return text if len(text) <= 40 else text[:39] + "…"
