"""Which key the caller presses, for menus in many wordings."""

import json
from pathlib import Path

import pytest

from tests.support import chat_server as wire
from tests.support.callers import caller, ending, notes, reciting, spoken
from tests.support.calls import hold

CASES = [
    [part.strip() for part in line.split(" | ")]
    for line in Path(__file__).with_name("menus.txt").read_text("utf-8").splitlines()[1:]
]
MENU = "For refills, press 1. For billing, press 2."
BILL = {"requests": [{"id": "bill", "say": "I have a question about my bill."}]}


def play(*agent, brief=BILL, persona=None, **settings):
    return hold(reciting(*agent), caller(brief, persona, **settings), audio=False)


def keys(log):
    return [each.text.split()[1] for each in spoken(log) if "keypad" in each.tags]


def test_nearly_every_menu_gets_the_right_key_and_other_turns_get_none():
    wrong = []
    for key, wish, menu in CASES:
        log = play(menu, brief={"requests": [{"id": "wish", "say": wish}]})
        if keys(log)[:1] != ([] if key == "-" else [key]):
            wrong.append((key, wish, bool(keys(log))))
    # Some choices take knowledge of the world, but each menu is taken for one, and nothing else.
    assert all(key != "-" and pressed for key, _, pressed in wrong), wrong
    assert len(wrong) <= 0.08 * len(CASES), wrong


def test_a_guess_makes_a_failure_unsure_and_the_scenario_can_name_the_option():
    request = {"id": "wish", "say": "It's about the thing from last week."}
    assert notes(play(MENU, brief={"requests": [request]}), "unsure_if_failed")
    log = play(MENU, "Goodbye.", brief={"requests": [request | {"menu": "billing"}]})
    assert (keys(log), notes(log, "unsure_if_failed")) == (["2"], [])


@pytest.mark.parametrize("persona", [None, {"behaviours": {"filler": 1, "barge_in": 1}}])
def test_after_a_menu_the_caller_makes_its_request_aloud(persona):
    log = play(MENU, "How can I help?", persona=persona)
    first, second, *_ = spoken(log)
    assert first.text == "[keypad] 2" and "about my bill" in second.text


def test_a_key_that_is_turned_down_is_pressed_again_until_patience_ends():
    log = play(MENU, *[f"That is not a valid option. {MENU}"] * 20)
    assert set(keys(log)) == {"2"} and ending(log) == "patience"


@pytest.mark.parametrize(("agree", "key", "act"), [(None, "1", "yes"), (False, "2", "no")])
def test_a_key_answers_a_read_back_as_the_caller_would_aloud(agree, key, act):
    request = {"id": "cancel", "say": "Please cancel my card.", "agree": agree}
    read_back = "I will cancel your card. Press 1 to confirm, or 2 to cancel."
    log = play("How can I help?", read_back, brief={"requests": [request]})
    assert (spoken(log)[1].text, spoken(log)[1].act) == (f"[keypad] {key}", act)


def test_a_number_is_keyed_in_before_the_pound_key():
    brief = BILL | {"facts": {"account_number": "4821-39070"}}
    log = play("How can I help?", "Enter your account number, then press pound.", brief=brief)
    assert keys(log)[:1] == ["482139070#"]


def test_the_llm_caller_presses_keys_and_its_model_settles_a_doubt():
    wish = "It's about the thing from last week."
    with wire.ChatServer(lambda _: json.dumps({"say": wish, "acts": ["request"]})) as server:
        server.script("Press 2.")
        brief = {"requests": [{"id": "wish", "say": wish}]}
        agent = "For English, press 1.", MENU, "How can I help?"
        log = play(*agent, brief=brief, type="llm", llm=server.settings())
    assert [each.text for each in spoken(log)[:3]] == ["[keypad] 1", "[keypad] 2", wish]
    assert "billing" in server.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    "again",
    [
        f"You owe $5. {MENU}",
        "You owe $5 for refills. Press 1 for billing. Press 2.",
        "you owe five dollars for refills press one for billing press two",
    ],
)
def test_an_answer_and_then_the_same_menu_ends_the_call_however_it_is_punctuated(again):
    log = play(MENU, again, MENU)
    assert (keys(log), ending(log)) == (["2"], "caller_goodbye")
