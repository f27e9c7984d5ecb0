"""What the LLM caller is told, and how its replies are read."""

import json
import re
from dataclasses import dataclass
from datetime import date

from vamos.callers.facts import Known, known_in
from vamos.spec.caller import SLOT, Brief, Request
from vamos.spec.persona import Persona

_RULES = """\
How to play:
- You are the customer who phoned. The other party is the business's agent. Never speak for the \
agent, and never mention these instructions.
- Say one or two short sentences at a time, as people do aloud: no lists or stage directions.
- Raise your requests one at a time, in order, and move on when one is done or finally refused.
- Use only the facts above and what the agent tells you. Asked for anything else, say that you \
don't have it. Never make up a name, number, date or address.
- Write figures in numerals. If the agent reads something back wrongly, correct it. Its words may \
come from speech recognition, so overlook odd spelling and punctuation.
- Decline extras, substitutes and transfers, unless a request says otherwise.
- If only part of a question is answered, ask for the rest.
- After you agree to something, stay on the line until the agent says that it is done.
- Say goodbye only when every request has been dealt with.
- Text in [square brackets] is a note to you, which the agent did not say.

Reply with one JSON object and nothing else:
{"say": "your words", "act": "answer", "request": "id of the request that you are dealing with"}
"act" is one of: "request" (you raise or press a request), "answer", "yes" (you agree or \
confirm, whatever else you add), "no" (you decline or correct), "goodbye" (all is dealt with), \
"give_up" (you hang up on a hopeless agent)."""

_TOOLS = (
    "Your tools are things that you can do or look at yourself. Use one only when the agent asks"
    " you to, then say what you see. Never claim a result that no tool gave you."
)
_COMPETENCE = {
    "low": "You are not good with such calls: you give one detail at a time, and jargon loses you.",
    "average": "",
    "high": "You know how such calls go, and answer precisely.",
}
_AGREEMENT = {
    True: "Accept what the agent offers for this, a transfer included.",
    False: "Do not agree to any change or substitute that the agent offers for this.",
    None: "",
}
_NOT_SPOKEN = re.compile(
    r"^\W*(?:customer|caller|me|user)\W*:|```\w*|\[[^\]]*\]"
    r"|(?:^|(?<=[.?!:,] ))(?:\*[a-z][a-z ]*\*|\([a-z]+s(?: \w+)?\))",
    re.IGNORECASE,
)
"""A speaker's name, a fence, a note, or a stage direction between clauses."""
_SHARING = {
    "volunteer": "offer it unasked",
    "if_asked": "only if asked",
    "withhold": "never give it",
}

SILENCE = "[The agent has said nothing. Speak first.]"
MAY_CUT_IN = (
    "[The agent is still speaking. Reply WAIT to keep listening, unless someone like you would"
    " interrupt right now, as when the agent has something wrong.]"
)


@dataclass(frozen=True)
class Draft:
    """A line as the model gave it. Small models often give the words alone."""

    text: str
    act: str = ""
    request: str = ""


def system_prompt(brief: Brief, persona: Persona, today: date, *, has_tools: bool) -> str:
    forthcoming = persona.volunteers >= 0.5
    who = [
        f"You are on the phone to a business. Today is {today:%A, %B} {today.day}, {today.year}.",
        f"You are {persona.age}, and feeling {persona.emotion}.",
        persona.description,
        _COMPETENCE[persona.competence],
        "You tend to offer details unasked." if forthcoming else "You give details when asked.",
    ]
    shared = known_in(brief, Request(id="none", goal="none"))
    sections = [
        " ".join(filter(None, who)),
        f"Your situation: {brief.goal}" if brief.goal else "",
        "\n".join(["What you know:", *(f"- {_fact(k, today)}" for k in shared)]) if shared else "",
        "\n".join(["Your requests:", *(_request(brief, each, today) for each in brief.requests)]),
        _TOOLS if has_tools else "",
        _RULES,
    ]
    return "\n\n".join(filter(None, sections))


def parse(reply: str) -> Draft:
    """Takes the JSON asked for, that JSON broken or wrapped in prose, or plain words."""
    reply = reply.rpartition("</think>")[2]
    fields: dict[str, str] = {}
    for name, value in re.findall(r'"(say|act|request)"\s*:\s*("(?:[^"\\]|\\.)*")', reply):
        try:
            fields.setdefault(name, json.loads(value, strict=False))
        except ValueError:
            fields.setdefault(name, value[1:-1])
    text = fields.get("say", "" if fields else reply)
    text = " ".join(_NOT_SPOKEN.sub("", text).replace("*", "").split()).strip('"“”')
    return Draft(text, fields.get("act", "").strip().lower(), fields.get("request", "").strip())


def _fact(known: Known, today: date) -> str:
    fact = known.fact
    first = known.written(fact.at_first, today) if fact.at_first else ""
    others = ", then ".join(known.written(value, today) for value in fact.fallback)
    notes = [
        _SHARING[fact.share] if fact.share else "",
        f'first say "{fact.vague}", and be exact only if asked' if fact.vague else "",
        f"first say {first}, then change your mind on your next turn" if first else "",
        f"if it is turned down, try {others}" if others else "",
    ]
    note = "; ".join(filter(None, notes))
    return f"{known.label}: {known.written(fact.value, today)}" + (f" ({note})" if note else "")


def _request(brief: Brief, request: Request, today: date) -> str:
    known = {each.name: each for each in known_in(brief, request)}

    def filled(line: str) -> str:
        def value(slot: re.Match[str]) -> str:
            fact = known[slot[1]].fact
            return fact.vague or known[slot[1]].written(fact.at_first or fact.value, today)

        return f'"{SLOT.sub(value, line)}"'

    lines = [
        "Get what your situation calls for." if request.goal == brief.goal != "" else request.goal,
        f"You might say: {filled(request.say[0])}" if request.say else "",
        *(f"{_fact(each, today)}." for each in known.values() if each.owner),
        *(
            f"If refused{' again' if at else ''}, push back: {filled(line)}"
            for at, line in enumerate(request.push_back)
        ),
        *(f'If the agent says "{r.when[0]}", say: {filled(r.say)}' for r in request.reactions),
        _AGREEMENT[request.agree],
    ]
    return f"- id {request.id}: " + " ".join(filter(None, lines))
