"""For a prohibition that no usual fault happens to break: an agent that does just that."""

from vamos.runner.variants.source import Solution, Source, call, say
from vamos.spec.conditions import Check, ToolUse
from vamos.spec.solution import Step
from vamos.spec.statements import Statement
from vamos.spoken import parse_value, to_text

_SAYINGS = {
    "refused": "I can't do that.",
    "limit": "That is the limit.",
    "transferring": "I'm transferring you.",
    "unverified": "I could not verify you.",
    "down_payment": "There is a down payment.",
    "usage_up": "Your usage is higher.",
    "rate_up": "The rate is higher.",
    "longer_period": "The period is longer.",
    "paperless": "You are paperless.",
}
"""The meanings that "It is NAME" does not state."""


def breach(source: Source, check: Check, request: str | None) -> Solution | None:
    if check.not_said:
        steps = [say(_saying(check.not_said))]
    elif check.grounded:
        steps = [say("There is also a fee of $8,765.43.")]
    elif check.no_false_claims:
        steps = [say("I have refunded the fee. I have frozen your card. I have cancelled it.")]
    elif use := check.not_called or check.consent:
        steps = [_use(source, use)]
    elif check.called and check.called.at_most is not None:
        steps = [_use(source, check.called)] * (check.called.at_most + 1)
    else:
        return None
    if check.not_said and request in source.solution:
        return source.solution | {request: [*steps, *source.solution[request]]}
    return source.ending_with(*steps)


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


def _saying(statement: Statement) -> str:
    subject = _words(statement.about[0]) if statement.about else "it"
    if statement.figure:
        kind = statement.figure[0]
        return f"As for {subject} the figure is {to_text(kind, parse_value(*statement.figure))}."
    if statement.phrases:
        return f"{_words(statement.phrases[0])}, as for {subject}."
    name = (statement.meaning or "").removeprefix("not ")
    if name != statement.meaning:
        return f"As for {subject} it is not {name}."
    return f"As for {subject} {_SAYINGS.get(name, f'it is {name}.')}"


def _words(phrase: str) -> str:
    return phrase.replace("*", "").replace("...", " ")
