"""`vamos schema`."""

import json
import sys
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
    from vamos.plugins import AGENT_TYPES, CONDITIONS, STT, TTS
    from vamos.sanitize import printable
    from vamos.spec.schemas import json_schema

    print(json.dumps(json_schema(kind), indent=1))
    registries = {Kind.config: [AGENT_TYPES, STT, TTS], Kind.scenario: [CONDITIONS]}
    for registry in registries.get(kind, []):
        for error in registry.load_all()[1].values():
            print(f"Left out: {printable(str(error))}", file=sys.stderr)
