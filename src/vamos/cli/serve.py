"""`vamos serve`."""

from enum import StrEnum
from typing import Annotated

import typer

from vamos.cli.console import console
from vamos.errors import InputError
from vamos.sanitize import printable


class Served(StrEnum):
    voice_ws = "voice_ws"
    twilio = "twilio"
    chat = "chat"
    tools = "tools"


_USUAL_PORTS = {Served.voice_ws: 8008, Served.twilio: 8008, Served.chat: 8080, Served.tools: 8700}


def serve(
    what: Annotated[Served, typer.Argument(help="What to serve.")],
    scenario: Annotated[
        str | None, typer.Argument(help="For tools: a scenario's name or file.")
    ] = None,
    host: Annotated[str, typer.Option(help="The interface to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=65535,
            envvar="PORT",
            metavar="N",
            help="By default 8008 for voice_ws and twilio, 8080 for chat and 8700 for tools.",
        ),
    ] = None,
) -> None:
    """Run the reference agent, its LLM stand-in or a scenario's tools as a server.

    voice_ws, twilio: the reference agent, on that transport.
    chat: its rules, as an OpenAI-compatible endpoint.
    tools: one scenario's tools. Each tool call is printed.
    """
    if (what == Served.tools) != (scenario is not None):
        raise InputError(
            f"`serve {what}` takes no scenario; only `serve tools` does"
            if scenario
            else "name the scenario, as in: vamos serve tools balance_overdue_1"
        )
    import asyncio

    port = port or _USUAL_PORTS[what]
    if scenario is not None:
        from vamos.serve.tools import serve_tools

        asyncio.run(serve_tools(scenario, host, port, _tell))
    elif what == Served.chat:
        from vamos.serve.chat import serve_chat

        asyncio.run(serve_chat(host, port, _tell))
    else:
        from vamos.serve.voice import serve_voice

        asyncio.run(serve_voice(what.value, host, port, _tell))


def _tell(line: str) -> None:
    console().print(printable(line), soft_wrap=True)
