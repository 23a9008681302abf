"""Why a request was turned down, besides BadInput. Each message is a sentence for the player."""


class Refusal(Exception):
    """Nothing has changed."""


class Unknown(Refusal):
    """The caller must say who they are."""


class Forbidden(Refusal):
    """That is not the caller's to do or to see."""


class Missing(Refusal):
    """There is no such thing."""


class TooLate(Refusal):
    """Someone else got there first."""


class Damaged(Refusal):
    """What is stored for a table no longer makes a game."""


class Busy(Refusal):
    """Too much is being asked at once."""

    def __init__(self, message: str, seconds: int = 1) -> None:
        super().__init__(message)
        self.seconds = seconds


class Unavailable(Refusal):
    """The store or a worker failed. The same request may work later."""
