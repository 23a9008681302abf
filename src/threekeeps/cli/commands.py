"""The table of commands. Each loads only when it is asked for, so that all of them start quickly."""

from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

# Each module offers a function named after its command, or a Typer `app` of subcommands.
COMMANDS = ("serve", "dawn", "arena", "replay", "review", "backup", "forget", "prune")


class _Commands(TyperGroup):
    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            ctx.fail(f"There is no command {cmd_name!r}. The commands are: {', '.join(COMMANDS)}.")
        module = import_module(f"threekeeps.cli.{cmd_name}")
        holder = typer.Typer()
        if hasattr(module, "app"):
            holder.add_typer(module.app, name=cmd_name)
        else:
            holder.command(cmd_name)(getattr(module, cmd_name))
        return typer.main.get_group(holder).commands[cmd_name]


app = typer.Typer(
    cls=_Commands,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)


@app.callback(invoke_without_command=True)
def threekeeps(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Three castle strategy games. With no command, serve them and open the browser."""
    if version:
        from importlib import metadata

        print("threekeeps", metadata.version("threekeeps"))
        raise typer.Exit
    if context.invoked_subcommand is None:
        from threekeeps.cli.serve import play

        play()
