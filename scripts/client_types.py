"""Write the client's types from the `wire` modules: python scripts/client_types.py [--check]

Every public TypedDict and type alias of such a module becomes a type of the same name. The libraries that
do this go through pydantic, which refuses the standard library's TypedDict on Python 3.11.
"""

import json
import os
import sys
from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from threekeeps.games import GAMES

WEB = Path(__file__).parents[1] / "src/threekeeps/web"
TARGETS = {
    "threekeeps.core.wire": WEB / "shell/core-wire.d.ts",
    "threekeeps.tables.wire": WEB / "shell/wire.d.ts",
    "threekeeps.tables.exports.wire": WEB / "shell/export-wire.d.ts",
    "threekeeps.tables.clubs.wire": WEB / "shell/club-wire.d.ts",
    **{f"threekeeps.games.{game}.wire": WEB / f"games/{game}/wire.d.ts" for game in GAMES},
}
PLAIN = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null", Any: "any"}


def written(hint: Any, module: str) -> str:
    """A Python type in TypeScript, for use in that module's file."""
    origin, arguments = get_origin(hint), get_args(hint)
    if is_typeddict(hint):
        if hint.__module__ == module:
            return str(hint.__name__)
        path = os.path.relpath(TARGETS[hint.__module__], TARGETS[module].parent).replace(os.sep, "/")
        return f'import("./{path}").{hint.__name__}'
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if origin in (Union, UnionType):
        return " | ".join(written(each, module) for each in arguments)
    if origin in (list, Sequence) or (origin is tuple and arguments[-1] is ...):
        return f"Array<{written(arguments[0], module)}>"
    if origin is tuple:
        return f"[{', '.join(written(each, module) for each in arguments)}]"
    if origin in (dict, Mapping):
        return f"Record<string, {written(arguments[1], module)}>"
    if hint in PLAIN:
        return PLAIN[hint]
    raise TypeError(f"{module} uses {hint!r}, which has no JSON form.")


def declarations(module: str) -> Iterator[str]:
    for name, value in vars(import_module(module)).items():
        if name.startswith("_"):
            continue
        if is_typeddict(value) and value.__module__ == module:
            about = f"/** {' '.join(value.__doc__.split())} */\n" if value.__doc__ else ""
            fields = "".join(
                f"  {key}{'?' * (key in value.__optional_keys__)}: {written(hint, module)};\n"
                for key, hint in get_type_hints(value).items()
            )
            yield f"{about}export interface {name} {{\n{fields}}}\n"
        elif get_origin(value):
            yield f"export type {name} = {written(value, module)};\n"


def main() -> None:
    stale = []
    for module, file in TARGETS.items():
        text = "\n".join([f"// Written by scripts/client_types.py from {module}.\n", *declarations(module)])
        if not file.exists() or file.read_text(encoding="utf-8") != text:
            stale.append(file)
            if "--check" not in sys.argv:
                file.write_text(text, encoding="utf-8", newline="\n")
    if stale and "--check" in sys.argv:
        sys.exit(f"Run scripts/client_types.py. Out of date: {', '.join(map(str, stale))}")


if __name__ == "__main__":
    main()
