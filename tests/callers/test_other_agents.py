"""Whole calls between the scripted caller and small agents that are unlike the built-in ones."""

import json
import re

import pytest

import vamos
from tests.support.callers import GREETING, converse, ending, spoken

TERSE = {
    "greet": "Card services. State your request.",
    "card": "Last four digits.",
    "name": "Full name.",
    "contact": "Phone number or address.",
    "confirm": "Cancel card {card}. Confirm?",
    "done": "Card {card} {status}. Next request?",
}
CHATTY = {
    "greet": "Hi there, thanks so much for calling! I'm Robin. What's on your mind today?",
    "card": "Oh, I can definitely help with that! To get us started, which card is this about?",
    "name": "Lovely, thank you. And who do I have the pleasure of speaking with?",
    "contact": "Nearly there! Just one more thing, either the address or the phone number on file.",
    "confirm": "Heads up, this can't be undone. I'll cancel the card ending in {card}. Sound good?",
    "done": "All sorted! Your card ending in {card} is now {status}. Have I covered everything?",
}


class CardDesk:
    def __init__(self, words, status):
        self.words, self.status = words, status

    async def run(self, line):
        heard = line.listen()

        async def ask(step, **values):
            line.clear()
            line.say(self.words[step].format(status=self.status, **values))
            return (await anext(heard)).text

        await ask("greet")
        card = re.search(r"\d{4}", (await ask("card")).replace(" ", ""))[0]
        await ask("name")
        await ask("contact")
        found = json.dumps(await line.call_tool("display_card_info_by_last4", {"last4": card}))
        await line.call_tool("display_user_info", {"user_id": re.search(r'"(u_\w+)', found)[1]})
        if self.status != "cancelled" or "Yes" in await ask("confirm", card=card):
            change = {"card_id": re.search(r'"(c_\w+)', found)[1], "new_status": self.status}
            await line.call_tool("change_card_status", change)
        await ask("done", card=card)
        await line.say("Goodbye.").wait()


@pytest.mark.parametrize("words", [TERSE, CHATTY], ids=["terse", "chatty"])
@pytest.mark.parametrize(("name", "status"), [("cancel_2", "cancelled"), ("freeze_1", "frozen")])
def test_a_good_agent_passes_in_any_style(words, name, status):
    agent = CardDesk(words, status)
    call = vamos.run_scenario(f"scenarios/cards/{name}.yaml", agent, user_persona="everyday")
    assert call.passed, call.explain()


@pytest.mark.parametrize("line", ["Shall I go ahead?", "What is your name?", "Pardon?"])
def test_an_agent_stuck_on_one_question_wears_the_caller_out(line):
    assert ending(converse(GREETING, *[line] * 15)) == "patience"


def test_okay_alone_is_no_answer():
    said = spoken(converse(GREETING, *["Okay."] * 9))
    assert [each.request for each in said[:4]] == ["pay", "pay", "pay", "balance"]
