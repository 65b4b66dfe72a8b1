"""`--help` without Python's types. An option that takes a value names it with a `metavar`."""

from typing import Any

from typer.core import TyperCommand, TyperGroup


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _hide_types(ctx)
        super().format_help(ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _hide_types(ctx)
        super().format_help(ctx, formatter)


def _hide_types(context: Any) -> None:
    """Typer has no setting for this, and adds options of its own."""
    for parameter in context.command.get_params(context):
        parameter.display_type = lambda _: ""
