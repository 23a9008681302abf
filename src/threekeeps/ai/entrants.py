"""Finding a bot by its name in ``--bots``: a level, or a user's ``module:factory``."""

import sys
import traceback
from collections.abc import Callable
from functools import partial
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from threekeeps.core.errors import BadInput, brief
from threekeeps.core.rules import Rules

Factory = Callable[[int], Any]

# A user's code may also call sys.exit.
BOT_FAULTS = (Exception, SystemExit)


def factory_of(rules: Rules, name: str) -> Factory:
    """What makes that bot from a seed. Raises BadInput."""
    if name.lower() in rules.bots:
        return partial(rules.bot, name.lower())
    module_name, _, attribute = name.partition(":")
    if not all(part.isidentifier() for part in (*module_name.split("."), *attribute.split("."))):
        levels = ", ".join(rules.bots)
        raise BadInput(
            f"There is no bot {brief(name)}. Name a level ({levels}), or your own as module:factory."
        )
    module = _import(module_name)
    try:
        factory: Factory = attrgetter(attribute)(module)
    except AttributeError as error:
        raise BadInput(f"The module {module_name} has no {attribute}.") from error
    if not callable(factory):
        raise BadInput(f"{name} cannot be called: a factory is a class or function that takes a seed.")
    return factory


def _import(module_name: str) -> object:
    # An installed command does not look in the current folder, as `python` does.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.insert(0, here)
    try:
        return import_module(module_name)
    except BOT_FAULTS as error:
        if isinstance(error, ModuleNotFoundError) and f"{module_name}.".startswith(f"{error.name}."):
            advice = " Leave out the .py." if module_name.endswith(".py") else ""
            raise BadInput(f"There is no module {module_name}, here or installed.{advice}") from error
        raise BadInput(f"Importing {module_name} raised {describe(error)}") from error


def describe(error: BaseException) -> str:
    """An exception in one line, with the place that raised it."""
    what = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    if isinstance(error, SyntaxError):
        return what
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{what} ({Path(place.filename).name}, line {place.lineno})"
