"""What a program can rely on, of whichever Espadas is imported: names, flags and routes."""

import pkgutil
from importlib import import_module
from pathlib import Path

import griffe
import typer
from fastapi import FastAPI

import espadas.web
from espadas.cli.commands import app
from espadas.web.app import PAGES

PUBLIC = "rules", "records", "bots", "arena", "engine", "env"


def library():
    return griffe.load("espadas", search_paths=[Path(espadas.__path__[0]).parent])


def flags():
    root = typer.main.get_command(app)
    for name, command in {"": root, **root.commands}.items():
        for parameter in command.params:
            names = (*parameter.opts, *parameter.secondary_opts)
            yield from (f"espadas {name} {flag}" for flag in names)


def routes():
    api = FastAPI()
    for module in pkgutil.iter_modules(espadas.web.__path__, "espadas.web."):
        if router := getattr(import_module(module.name), "router", None):
            api.include_router(router)
    yield from (f"GET {page}" for page in PAGES)
    described = api.openapi()
    for path, methods in described["paths"].items():
        for method, route in methods.items():
            yield (name := f"{method.upper()} {path}")
            parameters = route.get("parameters", ())
            yield from (f"{name} ?{one['name']}" for one in parameters if one["in"] == "query")
            yield from (f"{name} .{field}" for field in _fields(route, described["components"]))


def _fields(route, components):
    body = route.get("requestBody", {}).get("content", {}).get("application/json", {})
    schema = body.get("schema", {})
    for option in schema.get("anyOf", [schema]):
        if name := option.get("$ref", "").rpartition("/")[2]:
            yield from components["schemas"][name]["properties"]
