"""The built-in personas."""

import pytest

from tests.support.callers import caller, ending, spoken
from tests.support.calls import hold, turns
from vamos.spec import catalog
from vamos.spec.persona import Persona
from vamos.spec.reader import load


async def clerk(line):
    """Takes a payment and gives a balance, asking again for whatever it has not heard."""
    line.say("Hello, how can I help?")
    async for text in turns(line):
        line.clear()
        if "4821-39070" in text.replace(" ", ""):
            line.say("Your bill is now paid. Anything else?")
        elif "pay" in text:
            line.say("What is your account number?")
        elif "owe" in text:
            line.say("You owe nothing. Anything else?")
        else:
            line.say("Goodbye." if "bye" in text.lower() else "Sorry, could you repeat that?")


@pytest.mark.parametrize("name", sorted(catalog.files_in(catalog.PERSONAS)))
@pytest.mark.parametrize("seed", range(3))
def test_every_persona_gets_through_a_call_the_same_way_each_time(name, seed):
    persona = load(catalog.files_in(catalog.PERSONAS)[name], Persona)
    log, again = (hold(clerk, caller(persona=persona, seed=seed), audio=False) for _ in range(2))
    assert {each.request for each in spoken(log) if each.act == "request"} == {"pay", "balance"}
    assert ending(log) == "caller_goodbye"
    assert log.to_jsonl() == again.to_jsonl()
