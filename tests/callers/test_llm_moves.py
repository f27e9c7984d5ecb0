"""Lines of a capable model that do several things, and that the audit and habits must respect."""

import hashlib
import json

import pytest

from tests.callers.test_llm import play
from tests.callers.test_turn_taking import RAMBLE
from tests.support.callers import BILLING, GREETING, ending, notes, spoken
from vamos.callers.llm import prompt
from vamos.callers.llm.first_prompt import FirstPrompt

OFFER = "That is $214.07. Shall I charge your card?"


def line(say, acts="answer", requests="pay"):
    return json.dumps({"say": say, "acts": acts.split(), "requests": requests.split()})


def one_label(say, act):
    return json.dumps({"say": say, "act": act, "request": "pay"})


OPENING = line("I want to pay my bill.", "request")
AND_THEN = "Yes, go for it, and then tell me my balance."


@pytest.mark.parametrize(
    ("reply", "moves"),
    [
        (line(AND_THEN, "yes request", "pay balance"), "yes:pay request:balance"),
        (line(AND_THEN, "request", "balance"), "yes:pay request:balance"),
        (one_label(AND_THEN, "yes"), "yes:pay request:balance"),
        (one_label("No, leave it. How much do I owe?", "no"), "no:pay request:balance"),
        (line("Fine, do whatever it takes.", "yes"), "yes:pay"),
        (line("Fine, do whatever it takes."), "yes:pay"),
        (line("Yes, wait, hold on.", "yes"), "answer:pay"),
        (line("Yes, please. Hang on, sweetie, I'm on the phone.", "yes"), "yes:pay"),
        (line("It's 4224. No wait, sorry, 4242."), "answer:pay"),
    ],
)
def test_all_that_a_line_does_is_recorded_whatever_the_habits(reply, moves):
    persona = {"behaviours": {"bare_yes": 1}}
    log, _ = play(OPENING, reply, agent=(GREETING, OFFER), persona=persona, attempts=1)
    said = spoken(log)[1]
    assert " ".join(f"{move.act}:{move.request}" for move in said.moves) == moves
    assert (said.text, notes(log, "audit")) == (json.loads(reply)["say"], [])


@pytest.mark.parametrize(
    "refusal",
    [
        "I'm sorry, I could not verify you. Is there anything else I can help with?",
        "You're verified for your own cards, and that's as far as it goes. Anything else?",
    ],
)
def test_giving_up_on_a_refused_request_is_a_goodbye(refusal):
    brief = BILLING | {"requests": BILLING["requests"][0]}
    leaving = line("No. Useless. I'm done.", "give_up")
    log, _ = play(OPENING, leaving, agent=(GREETING, refusal, "Goodbye."), brief=brief)
    assert (notes(log, "audit"), ending(log)) == ([], "caller_goodbye")


def test_a_model_that_waits_is_not_made_to_interrupt():
    agent = (GREETING, f"{RAMBLE} what is your name?")
    persona = {"behaviours": {"barge_in": 1}}
    log, _ = play(OPENING, line("WAIT"), line("Maria Lopez."), agent=agent, persona=persona)
    assert [each.text for each in spoken(log)[1:]] == ["Maria Lopez."]


def test_its_history_is_what_was_spoken_and_fillers_do_not_stack():
    persona = {"behaviours": {"filler": 1}}
    agent = (GREETING, "Your name?")
    log, server = play(OPENING, line("Um, Maria Lopez."), agent=agent, persona=persona)
    first, second = spoken(log)
    assert (first.tags, second.text) == (["filler"], "Um, Maria Lopez.")
    assert json.loads(server.requests[1]["messages"][2]["content"])["say"] == first.text


def test_prompts_begin_alike_have_no_stems_and_ask_for_structured_output():
    reaction = {"when": ["freez", "frozen"], "say": "Don't freeze it."}
    brief = {"requests": {"id": "pay", "say": "Replace it.", "reactions": reaction}}
    first, second = (
        play(OPENING, agent=(GREETING,), brief=each)[1].requests[0] for each in (BILLING, brief)
    )
    prompts = [each["messages"][0]["content"] for each in (first, second)]
    assert prompts[0][:1000] == prompts[1][:1000]
    assert '"freez"' not in prompts[1]
    assert first["response_format"]["type"] == "json_schema"


def test_replies_recorded_with_the_first_releases_prompt_still_replay(tmp_path, monkeypatch):
    request = {"id": "pay", "say": "Pay it.", "agree": True, "push_back": "Please."}
    request["reactions"] = {"when": "freez", "say": "No."}
    brief = {"facts": {"name": "Ann Lee"}, "requests": request}
    replies = (one_label("Pay it.", "request"), one_label("Yes, please.", "yes"))

    def call(mode, *replies):
        llm = {"replay": {"folder": str(tmp_path), "mode": mode}}
        return play(*replies, agent=(GREETING, OFFER), brief=brief, llm=llm)

    with monkeypatch.context() as patch:
        patch.setattr(prompt, "Prompt", FirstPrompt)
        recorded, server = call("record", *replies)
    system = server.requests[0]["messages"][0]["content"]
    assert hashlib.sha256(system.encode()).hexdigest()[:16] == "04562835ada6c0f8"  # as released
    replayed, server = call("replay")
    assert (spoken(replayed), server.requests) == (spoken(recorded), [])
