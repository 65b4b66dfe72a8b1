import re

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from espadas.bots import LEVELS
from espadas.cli.commands import app

COMMANDS = get_command(app).commands


def help_of(*command):
    return CliRunner().invoke(app, [*command, "--help"]).output


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_shows_no_python_types_and_the_version_once(command):
    text = help_of(*command.split())
    assert not re.search(r"<[a-z]", text.replace("<=x", ""))
    assert ("--version" in text) == (not command)


@pytest.mark.parametrize("command", COMMANDS)
def test_an_option_that_takes_a_value_names_it(command):
    options = [p for p in COMMANDS[command].params if p.param_type_name == "option"]
    assert [option.name for option in options if not (option.is_flag or option.metavar)] == []


@pytest.mark.parametrize("command", ["play", "arena", "bot"])
def test_help_lists_the_levels(command):
    assert all(level in help_of(command) for level in LEVELS)
