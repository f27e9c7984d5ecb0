"""`vamos talk`."""

import signal
import sys
from typing import Annotated

import typer


def talk(
    config: Annotated[str, typer.Argument(help="A config, a project's folder, or a scenario.")],
    scenario: Annotated[
        str | None, typer.Option(metavar="NAME", help="The scenario in which you are the caller.")
    ] = None,
    agent: Annotated[
        str | None, typer.Option(metavar="NAME", help="Which of the config's agents to call.")
    ] = None,
) -> None:
    """Play the caller by typing to the agent, and have the call graded.

    An empty line hangs up. The exit code is 1 if the call does not pass.
    """
    from rich.text import Text

    from vamos.cases.describe import describe as describe_scenario
    from vamos.cli.console import console
    from vamos.record.events import AgentSpeech, Note, RowChange, ToolCall
    from vamos.record.log import Log
    from vamos.report.transcript import describe, render_call
    from vamos.runner.resolve import Overrides, load_plan
    from vamos.runner.talk import talk, typed_call
    from vamos.sanitize import printable

    chosen = Overrides(
        [*filter(None, [scenario])], [*filter(None, [agent])], keep_skipped=bool(scenario)
    )
    call = typed_call(load_plan(config, chosen))
    out, log, shown = console(), Log(), 0

    def print_news() -> None:
        nonlocal shown
        for event in list(log)[shown:]:
            if isinstance(event, AgentSpeech | ToolCall | RowChange | Note):
                who, what, style = describe(event, trace=False) or ("", "", "")
                out.print(Text(f"{who:>6}: {printable(what)}", style), soft_wrap=True)
        shown = len(log)

    def read_line() -> str:
        print_news()
        out.print("   you: ", style="cyan", end="")
        text = " ".join(sys.stdin.readline().split())
        if not sys.stdin.isatty():
            out.print(printable(text), soft_wrap=True)
        return text

    out.print(printable(f"You are the caller in {call.scenario.name}. An empty line hangs up."))
    for label, text in describe_scenario(call.scenario):
        if label in ("says", "wants", "knows"):
            out.print(printable(f"  {label:6}{text}"), style="dim", soft_wrap=True)
    out.print()
    # asyncio would put off a Ctrl-C until the line had been read.
    usual = signal.signal(
        signal.SIGINT, lambda number, frame: signal.default_int_handler(number, frame)
    )
    try:
        result = talk(call, read_line, log)
    finally:
        signal.signal(signal.SIGINT, usual)
    print_news()
    out.print()
    out.print(render_call(result, None))
    if result.outcome != "pass":
        raise typer.Exit(1)
