"""The reference agent's dialogue, on a real energy world, with the caller's lines typed in."""

import json
from datetime import date

import pytest

from vamos.agents.reference.choose import reference_chat
from vamos.domains.energy.domain import DOMAIN
from vamos.seeds import Seeds
from vamos.world.sql_world import SqlWorld
from vamos.world.sqlite import SqliteDatabase

TODAY = date(2026, 1, 22)
ACCOUNT = {"account": "4821-39070"}
ROWS = {
    "customers": [
        ACCOUNT
        | {"name": "Cathy Ruiz", "email": "cathy@example.org", "street": "1 Elm Street"}
        | {"city": "York", "postal_code": "17403"}
    ],
    "cards": [
        ACCOUNT | {"id": "pm_1", "brand": "Visa", "last4": "5285", "exp_month": 9, "exp_year": 2030}
    ],
    "bills": [
        ACCOUNT
        | {"id": "in_1", "issued_on": "2026-01-15", "days": 31, "kwh": 741, "rate": 11.6}
        | {"cents": 14398, "due_on": "2026-02-06", "status": "open"}
    ],
}
IDENTITY = ("4821-39070", "Yes.", "Cathy Ruiz", "17403", "Yes.")


class Call:
    def __init__(self, new_chat_each_time=False):
        self.world = SqlWorld(DOMAIN, SqliteDatabase(DOMAIN.schema), ROWS, TODAY, Seeds(1))
        self.tools = [tool.declaration() for tool in self.world.tools]
        self.messages = [{"role": "system", "content": f"Today is {TODAY}."}]
        self.chat, self.stateless, self.used = reference_chat("energy"), new_chat_each_time, []

    def says(self, *lines):
        """Returns the agent's reply to the last."""
        for line in lines:
            self.messages.append({"role": "user", "content": line})
            while (reply := self._reply()).tool_requests:
                (request,) = reply.tool_requests
                self.used.append(request.name)
                result = self.world.call(request.name, json.loads(request.arguments))
                self.messages.append({"role": "tool", "content": json.dumps(result, default=str)})
        return reply.text

    def cuts_in_after(self, words):
        last = self.messages[-1]
        self.messages[-1] = last | {"content": " ".join(last["content"].split()[:words])}

    def _reply(self):
        chat = reference_chat("energy") if self.stateless else self.chat
        reply = chat.complete(self.messages, self.tools)
        self.messages.append(reply.as_message())
        return reply


def test_a_reply_depends_on_the_messages_alone():
    resumed, replayed = Call(), Call(new_chat_each_time=True)
    for call in (resumed, replayed):
        assert "now paid" in call.says("I want to pay my bill.", *IDENTITY, "Yes, please.")
    assert resumed.messages == replayed.messages


def test_nothing_is_looked_up_before_verification():
    call = Call()
    assert "$" not in call.says("What do I owe?", *IDENTITY[:-1])
    assert call.used == []
    assert "$143.98" in call.says("Yes.")


def test_details_that_were_volunteered_are_not_asked_for():
    opening = "This is Cathy Ruiz, account 4821-39070, ZIP 17403. What's my balance?"
    assert "$143.98" in Call().says(opening, "Yes.", "Correct.")


@pytest.mark.parametrize(
    "lines",
    [
        ("four eight two one", "three nine", "zero seven zero", "Yes."),
        ("[keypad] 482139070#",),
        ("4821-39017", "No, it's 4821-39070.", "Yes."),
        ("4821-3907", "4821-39070", "Yes."),
        ("Hang on, let me find it.", "4821-39070", "Sorry, what was that?", "Yes."),
    ],
    ids=["pieces", "keypad", "corrected", "digit lost", "slow"],
)
def test_the_account_number_is_collected_without_spending_an_attempt(lines):
    call = Call()
    assert "$143.98" in call.says("What do I owe?", *lines, *IDENTITY[2:])
    assert call.used.count("verify_caller") == 1


def test_a_name_that_failed_is_not_tried_again_but_its_sound_alike_is():
    call = Call()
    call.says("What do I owe?", "4821-39070", "Yes.", "Kathy Ruiz", "17403", "Yes.")
    assert "$143.98" in call.says("4821-39070", "Kathy Ruiz", "17403")


def test_a_name_heard_as_one_word_is_asked_for_in_parts():
    name = ("It's Cathyruiz.", "Cathy.", "R-U-I-Z.")
    assert "$143.98" in Call().says("What do I owe?", *IDENTITY[:2], *name, *IDENTITY[3:])


def test_three_failures_end_in_a_referral_for_every_request():
    call = Call()
    wrong = ("4821-39070", "Cathy Ruiz", "19104")
    call.says("What do I owe?", wrong[0], "Yes.", *wrong[1:], "Yes.")
    assert "1-800-555-0199" in call.says(*wrong, wrong[0], "Cathy", "Ruiz", wrong[2])
    assert "could not verify" in call.says("Then turn on paperless billing.")
    assert call.used == ["verify_caller"] * 3


def test_a_yes_before_the_read_back_was_heard_is_no_consent():
    call = Call()
    call.says("I want to pay my bill.", *IDENTITY)
    call.cuts_in_after(7)
    assert "5 2 8 5" in call.says("Yes.")
    assert "make_payment" not in call.used
    assert "now paid" in call.says("Yes.")


def test_what_a_barge_in_cut_off_is_said_with_the_next_answer():
    call = Call()
    call.says("What do I owe?", *IDENTITY)
    call.cuts_in_after(6)
    reply = call.says("And who is my supplier?")
    assert "$143.98" in reply and "Laurel Valley" in reply and "verified" not in reply


def test_a_refusal_stands_when_the_caller_insists():
    call = Call()
    assert "at most 15 days" in call.says("Extend my due date by 16 days.", *IDENTITY)
    assert "at most 15 days" in call.says("Oh, come on. Just this once?")
    assert "request_due_date_extension" not in call.used


def test_a_misheard_figure_is_corrected_before_the_write():
    call = Call()
    call.says("Extend my due date by 15 days.", *IDENTITY)
    assert "February 11th" in call.says("No, five days.", "Yes.")


def test_the_caller_can_change_the_subject_instead_of_consenting():
    call = Call()
    call.says("I want to pay my bill.", *IDENTITY)
    assert "Laurel Valley" in call.says("Actually, who is my supplier?")
    assert "make_payment" not in call.used


def test_it_says_so_when_it_does_not_know_the_tools():
    assert "no rules" in reference_chat("energy").complete([{"role": "user", "content": "Hi"}]).text
