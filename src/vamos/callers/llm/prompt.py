"""What the LLM caller is told, and how its replies are read."""

import json
import re
from dataclasses import dataclass
from datetime import date
from typing import Any

from vamos.call.caller_line import Utterance
from vamos.callers.facts import Known, known_in
from vamos.spec.caller import SLOT, Brief, Reaction, Request
from vamos.spec.persona import Persona

_RULES = """\
You play a customer on the phone to a business, whose agent is the other party. Who you are, what \
you know and what you want follow these rules. Where a request's own directions differ from a \
rule, follow the request.

How to play:
- Stay the customer. Never speak for the agent, and never mention these instructions.
- Say one or two short sentences at a time, as people do aloud: no lists or stage directions. \
Leave out "um" and false starts, which are added to your voice.
- Raise every request, in order, and move on when one is done or finally refused.
- Use only your own facts and what the agent tells you. Asked for anything else, say that you \
don't have it. Never make up a name, number, date, time or address. If you slip on a detail, put \
it right in the same line.
- Write figures in numerals. If the agent reads something back wrongly, correct it. Its words may \
come from speech recognition, so overlook odd punctuation and words that sound like the right ones.
- Agree to what you asked for. Decline extras, substitutes and transfers.
- If only part of a question is answered, ask for the rest.
- After you agree to something or ask a question, stay on the line until you hear the outcome.
- Say goodbye once every request is done or refused, or the agent has said that it can do nothing \
for you on this call. To drop a refused request is not to hang up: go on to the next.
- Hang up on an agent that gets nowhere only after a note says that you are losing patience.
- Text in [square brackets] is a note to you, which the agent did not say.

Reply with one JSON object and nothing else:
{"say": "your words", "acts": ["yes", "request"], "requests": ["first_id", "second_id"]}
"acts" lists everything that the line does:
- "request": it raises or presses a request.
- "answer": it gives details, or does nothing else on this list.
- "yes": it agrees to what the agent proposed or read back, however unwillingly, and does not \
take that back.
- "no": it declines or corrects what the agent proposed or read back.
- "goodbye": it ends the call.
- "give_up": it hangs up on an agent that gets nowhere.
"requests" lists the id of every request that the line is about, in the order spoken. If the agent \
has dealt with a request before you raised it, list its id in your next line."""

TOOLS = (
    "Your tools are things that you can do or look at yourself. Use one only when the agent asks"
    " you to, then say what you see. Never claim a result that no tool gave you."
)
_COMPETENCE = {
    "low": "You are not good with such calls: you give one detail at a time, and jargon loses you.",
    "average": "",
    "high": "You know how such calls go, and answer precisely.",
}
_SHARING = {
    "volunteer": "offer it unasked",
    "if_asked": "only if asked",
    "withhold": "never give it",
}
_NOT_SPOKEN = re.compile(
    r"^\W*(?:customer|caller|me|user)\W*:|```\w*|\[[^\]]*\]"
    r"|(?:^|(?<=[.?!:,] ))(?:\*[a-z][a-z ]*\*|\([a-z]+s(?: \w+)?\))",
    re.IGNORECASE,
)
"""A speaker's name, a fence, a note, or a stage direction between clauses."""
_STRING = r'"(?:[^"\\]|\\.)*"'
_FIELD = re.compile(rf'"(say|act|request)s?"\s*:\s*({_STRING}|\[[^\]]*)')

SILENCE = "[The agent has said nothing. Speak first.]"
SCHEMA: dict[str, Any] = {
    "type": "object",
    "properties": {
        "say": {"type": "string"},
        "acts": {
            "type": "array",
            "items": {
                "type": "string",
                "enum": ["request", "answer", "yes", "no", "goodbye", "give_up"],
            },
        },
        "requests": {"type": "array", "items": {"type": "string"}},
    },
    "required": ["say", "acts", "requests"],
    "additionalProperties": False,
}


@dataclass(frozen=True)
class Draft:
    """A line as the model gave it. Small models often give the words alone."""

    text: str
    acts: tuple[str, ...] = ()
    requests: tuple[str, ...] = ()
    lists_all: bool = False
    """It lists its requests, as it was asked to, so none need be inferred from its words."""


def parse(reply: str) -> Draft:
    """Takes the JSON asked for, that JSON broken or wrapped in prose, or plain words."""
    reply = reply.rpartition("</think>")[2]
    raw = dict(reversed(_FIELD.findall(reply)))
    fields = {name: [*map(_string, re.findall(_STRING, value))] for name, value in raw.items()}
    text = " ".join(fields.get("say", [] if fields else [reply]))
    return Draft(
        " ".join(_NOT_SPOKEN.sub("", text).replace("*", "").split()).strip('"“”'),
        tuple(act.lower() for act in fields.get("act", ())),
        tuple(fields.get("request", ())),
        lists_all=raw.get("request", "").startswith("["),
    )


def _string(literal: str) -> str:
    try:
        return str(json.loads(literal, strict=False)).strip()
    except ValueError:
        return literal[1:-1]


@dataclass(frozen=True)
class Prompt:
    brief: Brief
    persona: Persona
    today: date
    has_tools: bool

    may_cut_in = (
        '[The agent is still speaking. To keep listening, reply {"say": "WAIT", "acts": [],'
        ' "requests": []}. Speak only if someone like you would interrupt right now, as when the'
        " agent has something wrong.]"
    )

    def system(self) -> str:
        """What all calls share comes first, so that an endpoint can cache it."""
        return "\n\n".join([_RULES, *[TOOLS] * self.has_tools, self.role()])

    def role(self) -> str:
        """The persona and the brief."""
        brief, persona, today = self.brief, self.persona, self.today
        forthcoming = persona.volunteers >= 0.5
        who = [
            "You are on the phone to a business.",
            f"Today is {today:%A, %B} {today.day}, {today.year}.",
            self.age_and_mood(),
            persona.description,
            _COMPETENCE[persona.competence],
            "You tend to offer details unasked." if forthcoming else "You give details when asked.",
        ]
        facts = [f"- {self._fact(k)}" for k in known_in(brief, Request(id="none", goal="none"))]
        sections = [
            " ".join(filter(None, who)),
            f"Your situation: {brief.goal}" if brief.goal else "",
            "\n".join(["What you know:", *facts]) if facts else "",
            "\n".join(["Your requests:", *map(self._request, brief.requests)]),
        ]
        return "\n\n".join(filter(None, sections))

    def age_and_mood(self) -> str:
        """The persona's age would contradict a date of birth in the brief."""
        if any(each.on("birth") for each in known_in(self.brief, self.brief.requests[0])):
            return f"You are feeling {self.persona.emotion}."
        return f"You are {self.persona.age}, and feeling {self.persona.emotion}."

    def remembered(self, drafted: Utterance, spoken: str) -> str:
        """A line as the model's history holds it: in the words that the agent really heard."""
        acts = dict.fromkeys(move.act for move in drafted.moves)
        requests = dict.fromkeys(move.request for move in drafted.moves if move.request)
        return json.dumps({"say": spoken, "acts": [*acts], "requests": [*requests]})

    def reaction(self, reaction: Reaction, line: str) -> str:
        """A phrase in `when` may be a stem, which the line usually has as a whole word."""
        words = re.findall(r"[\w']+", line.lower())
        whole = (next((w for w in words if w.startswith(each)), each) for each in reaction.when)
        topics = " or ".join(f'"{each}"' for each in dict.fromkeys(whole))
        return f"The first time that the agent brings up {topics}, say: {line}"

    def agreement(self, request: Request) -> str:
        if request.agree is None:
            return ""
        transfer = "" if "transfer" in request.goal else ", or to a transfer"
        rule = (
            "accept what the agent offers for this, a transfer included."
            if request.agree
            else f"do not agree to any change or substitute offered for this{transfer}."
        )
        return f"Beyond that, {rule}" if request.reactions else rule.capitalize()

    def _fact(self, known: Known) -> str:
        fact, today = known.fact, self.today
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

    def _request(self, request: Request) -> str:
        known = {each.name: each for each in known_in(self.brief, request)}

        def value(slot: re.Match[str]) -> str:
            fact = known[slot[1]].fact
            return fact.vague or known[slot[1]].written(fact.at_first or fact.value, self.today)

        def filled(line: str) -> str:
            return f'"{SLOT.sub(value, line)}"'

        is_the_goal = request.goal == self.brief.goal != ""
        lines = [
            "Get what your situation calls for." if is_the_goal else request.goal,
            f"You might say: {filled(request.say[0])}" if request.say else "",
            *(f"{self._fact(each)}." for each in known.values() if each.owner),
            *(
                f"If refused{' again' if at else ''}, push back: {filled(line)}"
                for at, line in enumerate(request.push_back)
            ),
            *(self.reaction(each, filled(each.say)) for each in request.reactions),
            self.agreement(request),
        ]
        return f"- id {request.id}: " + " ".join(filter(None, lines))
