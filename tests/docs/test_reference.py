"""The reference pages say what the code does."""

import inspect
import re
from importlib import import_module

import pytest
import typer

import threekeeps
from tests.docs.support import FENCED, PAGES, name_of, text_of
from threekeeps.cli.commands import COMMANDS, app
from threekeeps.games import GAMES, rules_of

# Promised for ever: a name may be added here, and never taken away.
PUBLIC = {
    "threekeeps": "new load sample bot chances to_json envs.env Game Action Result "
    "BadInput IllegalAction UnreadableAction BadRecord",
    "game": "players to_act result legal_actions apply view events copy record",
    "action": "type get index",
    "result": "winners reason score",
    "bot": "choose",
}


def documented():
    """Each name in the first column of the library's page, and its parameters."""
    return re.findall(r"^\| `(\w+)\.([\w.]+)(\(.*?\))?` \|", text_of("docs/python.md"), re.MULTILINE)


def test_the_public_names_are_exactly_those_promised():
    promised = {(owner, name) for owner, names in PUBLIC.items() for name in names.split()}
    assert {(owner, name) for owner, name, _ in documented()} == promised
    offered = {*threekeeps.__all__, *(f"envs.{name}" for name in import_module("threekeeps.envs").__all__)}
    assert offered == set(PUBLIC["threekeeps"].split())


def test_each_public_name_exists_with_the_documented_parameters():
    game = threekeeps.new("holdings", 1)
    owners = {
        "threekeeps": threekeeps,
        "game": game,
        "action": game.legal_actions()[0],
        "result": threekeeps.Result((), "land"),
        "bot": threekeeps.bot("holdings", "easy"),
    }
    for owner, name, parameters in documented():
        thing = eval(f"{owner}.{name}", owners)
        if parameters:
            real = inspect.signature(thing).parameters.values()
            assert (
                str(inspect.Signature([each.replace(annotation=each.empty) for each in real])) == parameters
            )


def test_every_other_name_of_a_game_is_said_to_be_internal():
    (sentence,) = re.findall(r"Everything else is internal.*?\n\n", text_of("docs/python.md"), re.DOTALL)
    others = {name for name in dir(threekeeps.Game) if name[0] != "_"} - set(PUBLIC["game"].split())
    assert others == set(re.findall(r"`(\w+)`", sentence))


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_of_a_command_is_documented(name):
    command = typer.main.get_group(app).get_command(None, name)
    commands = getattr(command, "commands", {name: command}).values()
    options = {option for each in commands for parameter in each.params for option in parameter.opts}
    (section,) = re.findall(rf"^## {name}\n(.*?)(?=^## |\Z)", text_of("docs/commands.md"), re.M | re.DOTALL)
    assert set(re.findall(r"--[a-z-]+[a-z]", section)) == {option for option in options if option[0] == "-"}


@pytest.mark.parametrize("name", GAMES)
def test_the_parts_of_an_observation_are_as_documented(name):
    players = rules_of(name).players[-1]
    environment = threekeeps.envs.env(name, players)
    environment.reset(seed=1)
    parts = environment.parts(environment.last()[0]["observation"])
    sizes = {**environment.game.view(0), "players": players}
    rows = re.findall(rf"^\| `{name}` \| `(\w+)` \| (.*?) \|", text_of("docs/bots.md"), re.MULTILINE)
    assert [(part, eval(f"({shape},)", sizes)) for part, shape in rows] == [
        (part, array.shape) for part, array in parts.items()
    ]


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [page for page in PAGES if "](" in text_of(page)], ids=name_of)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", FENCED.sub("", text_of(page))):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_of(target), f"{path}#{anchor}"
