"""What the scripted caller says to agents that phrase things their own way."""

import re

import pytest

from tests.support.callers import BILLING, GREETING, converse, ending, notes, reply_to, spoken
from tests.support.calls import Diary
from vamos.record.events import ToolCall
from vamos.world.protocol import ToolInfo

PAYING = {
    "facts": BILLING["facts"] | {"email": "maria@example.com", "date_of_birth": "1980-05-04"},
    "requests": [BILLING["requests"][0] | {"facts": {"amount": "214.07"}}, BILLING["requests"][1]],
}
DINING = {
    "facts": {"name": "Maria Lopez", "phone": "555-201-3344"},
    "requests": {
        "id": "book",
        "say": "I'd like to book a table.",
        "facts": {
            "date": {"value": "2026-03-13", "vague": "next Friday"},
            "time": {"value": "19:00", "fallback": "19:30"},
            "party_size": "4",
            "seating": "outside",
        },
    },
}
ACCOUNT, GO_AHEAD = "What is your account number?", "Shall I go ahead?"


def extension(**more):
    request = {"id": "extend", "say": "Can I have {days} more days?", "facts": {"days": "16"}}
    return {"requests": [request | more, BILLING["requests"][1]]}


@pytest.fixture(params=["typed", "recognised"])
def reply(request):
    """The caller's reply to the last line, as text or as unpunctuated recognition output."""

    def heard(text):
        return text if request.param == "typed" else re.sub(r"[?!,]|\.(?= |$)", "", text).lower()

    return lambda lines, brief=PAYING: reply_to(*map(heard, lines.split(" // ")), brief=brief)


@pytest.mark.parametrize(
    ("brief", "lines", "facts"),
    [
        (
            PAYING,
            "Please provide your account number, the name on it, and one of these:"
            " your ZIP code or the last four digits of a card.",
            "account_number name postal_code",
        ),
        (
            PAYING,
            "I'll need a few things:\n1. **Account number**\n2. Your postal code",
            "account_number postal_code",
        ),
        (PAYING, "Before I can do that I need to verify your identity.", "name account_number"),
        (PAYING, "I can't take a payment until I verify you. Who am I speaking with?", "name"),
        (PAYING, "Do you have your account number handy?", "account_number"),
        (PAYING, "And your date of birth?", "date_of_birth"),
        (PAYING, "How would you like to pay?", "card_last_four"),
        (
            PAYING,
            "Would you like to use the Visa ending in 1881 or the Amex ending in 4242?",
            "card_last_four",
        ),
        (DINING, "For how many people, and on what day?", "party_size date"),
        (DINING, "Can I get a good number to reach you?", "phone"),
        (DINING, "Would you like to sit inside or outside?", "seating"),
        (DINING, "Any seating preference?", "seating"),
    ],
)
def test_it_gives_exactly_what_is_asked_for(reply, brief, lines, facts):
    said = reply(lines, brief)
    assert (said.act, list(said.facts)) == ("answer", facts.split())


@pytest.mark.parametrize(
    ("brief", "lines", "wrong"),
    [
        (PAYING, f"{ACCOUNT} // Four eight two one, three nine zero seven zero, correct?", None),
        (PAYING, f"{ACCOUNT} // I have 4821-39017. Is that right?", "account_number"),
        (PAYING, "What is your name? // Did you say Marie Lopes?", "name"),
        (PAYING, "It's $214.07, which is due on March 20. Would you like me to charge 4242?", None),
        (PAYING, "Your bill is $240.07. Shall I charge it to your Visa?", "amount"),
        (PAYING, "I'll charge $214.07 to the card ending in 4243, okay?", "card_last_four"),
        (PAYING, "The new card would go to 2650 Market Street. Shall I order it?", None),
        (PAYING, "Is your email still maria@example.org?", "email"),
        (PAYING, "I can charge $214.07 to your card ending in 4242.", None),
        (PAYING, "Unfortunately your bill is overdue. Would you like to pay it now?", None),
        (DINING, "A table for four on March 13th at 7 pm. Shall I book it?", None),
        (DINING, "A table for 5 on March 13th at 7 pm. Is that correct?", "party_size"),
        (DINING, "What day? // So that's Friday, March 6th, right?", "date"),
        (DINING, "Shall I book? // You're booked for March 13th at 8 pm. Anything else?", "time"),
    ],
)
def test_it_confirms_or_corrects_a_read_back(reply, brief, lines, wrong):
    said = reply(lines, brief)
    assert (said.act, list(said.facts)) == (("no", [wrong]) if wrong else ("yes", []))
    assert ("correction" in said.tags) == bool(wrong)


@pytest.mark.parametrize(
    "line",
    [
        "Thanks Maria, you're verified. How can I help you today?",
        "Thank you, you're verified.",
        "Perfect, Maria, I was able to verify your account. Is there anything else?",
    ],
)
def test_verification_alone_does_not_settle_a_request(reply, line):
    said = reply(f"{ACCOUNT} // {line}")
    assert (said.act, said.request, said.tags) == ("request", "pay", [])


@pytest.mark.parametrize(
    "line",
    [
        "All done! Let me know if you need anything else.",
        "Paid. Will that be all?",
        "That's paid.",
        "It went through. What else can I do for you?",
        "Done. Do you have any other questions?",
    ],
)
def test_it_moves_on_however_the_agent_closes_a_request(reply, line):
    said = reply(f"{GO_AHEAD} // {line}")
    assert (said.act, said.request) == ("request", "balance")


@pytest.mark.parametrize(
    ("brief", "lines"),
    [
        (PAYING, f"{GO_AHEAD} // That went through. Would you like to sign up for autopay?"),
        (PAYING, "Done, what else? // You owe $12.50. Would you like to pay that now?"),
        (PAYING, "I can't take payments here. Would you like me to transfer you to a specialist?"),
        (extension(), "The most I can do is 15 days. Shall I move it by 15 days?"),
        (extension(), " // ".join(["Shall I move it by 15 days?"] * 3)),
        (extension(agree="false"), "Shall I move it by 16 days?"),
    ],
)
def test_it_declines_what_it_did_not_ask_for(reply, brief, lines):
    said = reply(lines, brief)
    assert (said.act, said.facts) == ("no", {})


def test_a_check_may_point_back_at_what_was_said(reply):
    assert reply("I have maria@example.com. Is that where you'd like your bills sent?").act == "yes"


def test_it_gives_one_part_of_its_name():
    said = spoken(converse(GREETING, "Your first name?", "Could you spell the last name?"))
    assert [(each.text, each.tags) for each in said[1:]] == [
        ("My first name is Maria.", []),
        ("My last name is Lopez. That's L-O-P-E-Z.", []),
    ]


def test_a_limit_is_no_refusal_to_a_caller_who_asked_for_the_most():
    brief = {"requests": {"id": "plan", "say": "Put me on the longest plan."}}
    assert reply_to("The longest plan is 6 months. Shall I set it up?", brief=brief).act == "yes"


def test_it_pushes_back_and_then_accepts_a_refusal():
    no = "I can't do more than 15 days. Anything else?"
    said = spoken(converse(GREETING, no, no, brief=extension(push_back="Oh, come on.")))
    assert said[0].facts == {"days": "16"}
    assert [(each.text, each.request) for each in said[1:]] == [
        ("Oh, come on.", "extend"),
        ("How much do I owe?", "balance"),
    ]


def test_it_falls_back_on_its_second_choice(reply):
    assert reply(f"{GO_AHEAD} // That card was declined.").facts == {"card_last_four": "1881"}
    said = reply("What time? // 7 pm is fully booked, but I have 7:30. Would that work?", DINING)
    assert (said.act, said.facts) == ("yes", {"time": "19:30"})
    brief = BILLING | {"facts": {"zip": {"value": "17403", "fallback": "17603"}}}
    said = reply("What is your zip? // Those details don't match. What is your zip?", brief)
    assert said.facts == {"zip": "17603"}
    said = reply("What is your zip? // Hmm. What is your zip? // Odd. What is your zip?", brief)
    assert said.facts == {"zip": "17603"}


def test_it_asks_again_for_a_time_that_is_refused_and_then_listed(reply):
    refusal = "What time? // Sorry, that time is not available. I have {} or 9 pm. Anything else?"
    assert reply_to(*refusal.format("5 pm, 7 pm").split(" // "), brief=DINING).facts == {
        "time": "19:00"
    }
    assert reply(refusal.format("5 pm, 7:30 pm"), DINING).facts == {"time": "19:30"}
    assert reply("What time? // I don't have 7 pm or 8 pm.", DINING).facts == {"time": "19:30"}


def test_a_vague_fact_is_made_exact_when_asked_about():
    _, vague, exact = spoken(converse(GREETING, "What day?", "Which Friday?", brief=DINING))
    assert (vague.text, vague.tags) == ("Next Friday.", ["vague"])
    assert ("March 13th" in exact.text, exact.tags) == (True, [])


def test_it_changes_its_mind():
    brief = extension(facts={"days": {"value": "5", "at_first": "10"}})
    first, second = spoken(converse(GREETING, "Shall I move it by 10 days?", brief=brief))
    assert (first.facts, second.facts, second.act) == ({"days": "10"}, {"days": "5"}, "no")


def test_it_repeats_differently_until_its_patience_ends():
    log = converse(GREETING, ACCOUNT, *["Sorry, I didn't catch that."] * 9, persona={"patience": 3})
    _, first, *repeats, last = spoken(log)
    assert len(repeats) == 3
    assert all(
        r.tags == ["repeat"] and r.facts == first.facts and r.text != first.text for r in repeats
    )
    assert (last.tags, ending(log)) == (["gives_up"], "patience")


def test_it_logs_what_it_cannot_interpret_until_the_scenario_adds_the_phrase():
    question = "What is the magic word?"
    assert notes(converse(GREETING, question), "uninterpreted") == [question.lower()]
    fact = {
        "value": "swordfish",
        "share": "if_asked",
        "asked_as": "magic word",
        "say": "Try {value}.",
    }
    assert reply_to(question, brief=BILLING | {"facts": {"secret": fact}}).text == "Try swordfish."


@pytest.mark.parametrize(
    "garbled", ["Blosses the mailings at code.", "Plus is the male in zit coat."]
)
def test_a_garbled_question_during_verification_is_asked_about_and_logged(garbled):
    log = converse(GREETING, ACCOUNT, garbled)
    assert spoken(log)[-1].text.endswith("?") and spoken(log)[-1].request == "pay"
    assert notes(log, "uninterpreted") == [garbled.lower()]


@pytest.mark.parametrize("answer", ["Your balance is twelve dollars.", "Nothing is owed on it."])
def test_a_short_answer_after_verification_is_not_taken_for_a_garbled_question(answer):
    assert not notes(converse(GREETING, ACCOUNT, answer), "uninterpreted")


def test_it_invents_nothing_and_keeps_what_it_withholds():
    brief = BILLING | {"facts": {"name": {"value": "Ann Lee", "share": "withhold"}}}
    log = converse(GREETING, "Your name, please.", "What is your date of birth?", brief=brief)
    assert [each.facts for each in spoken(log)] == [{}, {}, {}]
    assert (len(notes(log, "no_such_fact")), notes(log, "uninterpreted")) == (1, [])


def test_personas_differ_in_how_much_they_give():
    question = "What are your name and account number?"
    counts = [
        len(reply_to(question, persona=persona).facts) for persona in ({"competence": "low"}, {})
    ]
    assert counts == [1, 2]
    assert len(reply_to(ACCOUNT, persona={"volunteers": 1}).facts) == 3


def test_a_scenario_can_script_a_reaction():
    brief = extension(reactions={"when": "supervisor", "say": "I am the supervisor."})
    assert reply_to("Only a supervisor may.", brief=brief).text == "I am the supervisor."


def test_it_uses_its_own_tools_when_told_to_and_only_then(monkeypatch):
    tools = [ToolInfo(name, "", {"type": "object"}, side="caller") for name in ("look", "toggle")]
    monkeypatch.setattr(Diary, "tools", tools)
    actions = [
        {"tool": "look", "when": "airplane mode", "say": "The icon shows {ok}."},
        {"tool": "toggle", "when": "turn off airplane mode"},
    ]
    log = converse(
        GREETING,
        "Can you check whether airplane mode is on?",
        "Please turn airplane mode off.",
        "Now that airplane mode is off, you should have signal.",
        brief=BILLING | {"actions": actions},
    )
    assert [use.name for use in log.of(ToolCall)] == ["look", "toggle"]
    assert spoken(log)[1].text == "The icon shows on."
