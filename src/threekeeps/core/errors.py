"""Errors whose message names the cause, in words fit to show a player."""


class Refusal(Exception):
    """A request was turned down, and nothing has changed. ``code`` is a stable word for the cause."""

    code = "refused"

    def __init__(self, message: object = "", code: str | None = None) -> None:
        super().__init__(message)
        if code:
            self.code = code


class Forbidden(Refusal):
    """That is not the caller's to do or to see."""

    code = "forbidden"


class BadInput(Refusal, ValueError):
    """Something given to Three Keeps cannot be used. Nothing has changed."""

    code = "bad_input"


class IllegalAction(BadInput):
    """The rules forbid this action now."""

    code = "illegal_action"


class UnreadableAction(IllegalAction):
    """This is no action of the game, in any position."""

    code = "unreadable_action"


class BadRecord(BadInput):
    """A record is damaged, or comes from a newer version."""

    code = "bad_record"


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
