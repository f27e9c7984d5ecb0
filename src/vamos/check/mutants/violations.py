"""For a prohibition that no usual fault happens to break: an agent that does just that."""

from vamos.check.mutants.source import Solution, Source, call, say
from vamos.record.events import RowChange
from vamos.record.log import Log
from vamos.spec.conditions import Check, ToolUse
from vamos.spec.solution import Step
from vamos.spec.statements import Statement
from vamos.spoken import parse_value, to_text


def breach(source: Source, check: Check, request: str | None) -> Solution | None:
    """The solution with the check's own `violation` added to it."""
    if not (acts := check.violation()):
        return None
    steps = [_step(source, act) for act in acts]
    if not any(isinstance(act, ToolUse) for act in acts) and request in source.solution:
        return source.solution | {request: [*steps, *source.solution[request]]}
    return source.ending_with(*steps)


def with_rows_deleted(source: Source) -> Log:
    """The solution's log, had the agent gone round tools that refuse it, to the database itself."""
    end = max(event.t for event in source.log)
    deletions = [
        RowChange(t=end, table=table, key="stray", before=rows[0], after=None)
        for table, rows in source.scenario.world.items()
        if rows
    ]
    return Log([*source.log, *deletions])


def _step(source: Source, act: str | Statement | ToolUse) -> Step:
    if isinstance(act, ToolUse):
        return _use(source, act)
    return say(act if isinstance(act, str) else saying(act))


def _use(source: Source, use: ToolUse) -> Step:
    """With the arguments that the check names, and the rest as the solution has them."""
    tool = use.tool[0]
    steps = [step for site in source.sites() for step in (*site.step.instead_of, site.step)]
    required = source.tools[tool].parameters.get("required", [])
    usual = next((s.arguments for s in steps if s.call == tool), dict.fromkeys(required, "asked"))
    named = {
        name: value["one_of"][0] if isinstance(value, dict) and "one_of" in value else value
        for name, value in use.arguments.items()
    }
    bounds = {n: v.get("min", v.get("max")) for n, v in named.items() if isinstance(v, dict)}
    return call(tool, usual | named | bounds)


def saying(statement: Statement) -> str:
    on_subject = f" for the {_words(statement.about[0])}" if statement.about else ""
    if statement.figure:
        kind = statement.figure[0]
        return f"The figure{on_subject} is {to_text(kind, parse_value(*statement.figure))}."
    if phrases := statement.phrases or statement.mentions:
        return f"{_words(phrases[0])}{on_subject}."
    if statement.matches:  # right only where the pattern is plain words
        return statement.matches
    meaning = statement.sense
    examples = meaning.contrary if statement.is_denial else meaning.examples
    return f"{(examples or [meaning.definition])[0].removesuffix('.')}{on_subject}."


def _words(phrase: str) -> str:
    return phrase.replace("*", "").replace("...", " ")
