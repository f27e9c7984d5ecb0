"""`vamos schema`."""

import json
from enum import StrEnum
from typing import Annotated

import typer


class Kind(StrEnum):
    config = "config"
    scenario = "scenario"
    persona = "persona"
    channel = "channel"
    domain = "domain"


def schema(kind: Annotated[Kind, typer.Argument(help="The kind of file.")]) -> None:
    """Print a JSON Schema, with which an editor can complete and check your files."""
    from vamos.spec.schemas import json_schema

    print(json.dumps(json_schema(kind), indent=1))
