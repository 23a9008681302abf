"""The JSON that requests are checked against."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field, create_model

from threekeeps.core.modes import Fields
from threekeeps.core.position import Json
from threekeeps.games import GAMES
from threekeeps.tables.requests import every_modes_fields


class _Body(BaseModel):
    model_config = ConfigDict(strict=True)


class Name(_Body):
    name: str = Field(examples=["Ada"])


class Code(_Body):
    code: str
    merge: bool = True


class RecoveryKey(_Body):
    key: str
    merge: bool = False


class ClubInvitation(_Body):
    invitation: str


class Member(_Body):
    member: str


class Joining(_Body):
    name: str | None = None


class Version(_Body):
    version: int


class Move(Version):
    action: Json


class Question(_Body):
    action: Json
    version: int | None = None


class SeatNumber(_Body):
    seat: int


class Resigning(_Body):
    seat: int | None = None


class TableKind(_Body):
    model_config = ConfigDict(extra="forbid")

    game: str = Field(examples=list(GAMES))
    edition: int | None = None
    mode: str | None = None
    club: str | None = None


_OPTIONAL: dict[str, Any] = {name: (kind, None) for name, kind in every_modes_fields().items()}
NewTable: Any = create_model("NewTable", __base__=TableKind, **_OPTIONAL)


def with_fields(name: str, fields: Fields) -> Any:
    required: dict[str, Any] = {key: (kind, ...) for key, kind in fields.items()}
    return create_model(name, __base__=_Body, **required)
