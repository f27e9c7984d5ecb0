"""Real callers on a call with an agent that reads out prepared turns."""

from datetime import date

from tests.support.calls import hold, turns
from vamos.callers.build import new_caller
from vamos.record.events import OUT_OF_TURN, CallEnded, CallerSpeech, Note
from vamos.seeds import Seeds
from vamos.spec.caller import Brief, CallerSettings
from vamos.spec.channel import Channel
from vamos.spec.persona import Persona

TODAY = date(2026, 3, 2)
GREETING = "Hello, how can I help?"
BILLING = {
    "facts": {
        "name": "Maria Lopez",
        "account_number": "4821-39070",
        "postal_code": "02134",
        "card_last_four": {"value": "4242", "fallback": "1881"},
    },
    "requests": [
        {"id": "pay", "say": ["I'd like to pay my bill.", "Can I make a payment?"]},
        {"id": "balance", "say": "How much do I owe?"},
    ],
}


def caller(brief=BILLING, persona=None, *, channel=None, seed=1, **settings):
    return new_caller(
        CallerSettings.model_validate(settings),
        Brief.model_validate(brief),
        Persona.model_validate(persona or {}),
        channel or Channel(audio=False),
        TODAY,
        Seeds(seed),
    )


def reciting(*lines):
    """A text agent that greets with the first line, then answers each turn with the next."""

    async def run(line):
        left = list(lines)
        line.say(left.pop(0))
        async for _ in turns(line):
            if not left:
                return
            line.clear()
            line.say(left.pop(0))

    return run


def converse(*lines, brief=BILLING, persona=None, **settings):
    """The log of a text call in which the agent says `lines`."""
    return hold(reciting(*lines), caller(brief, persona, **settings), audio=False)


def spoken(log):
    return [each for each in log.of(CallerSpeech) if each.act not in OUT_OF_TURN]


def reply_to(*lines, **options):
    """What the caller says to the last of `lines`, which follow a greeting and its request."""
    return spoken(converse(GREETING, *lines, **options))[len(lines)]


def ending(log):
    return log.last(CallEnded).by


def notes(log, kind):
    return [note.text for note in log.of(Note) if note.kind == kind]
