"""A capable model's natural lines pass the audit with the right labels; a bad model's do not."""

import json

import pytest

from tests.callers.test_llm import LINES, line, play
from tests.support.callers import BILLING, GREETING, notes, spoken

OFFER = "Your bill is $214.07, up from $180.00, and due March 20th. Shall I charge your card?"
BRIEF = BILLING | {
    "facts": BILLING["facts"] | {"address": "196 Market Street, York", "extra_days": "12"}
}


def reply(turn, words, brief=BRIEF):
    """The audit's notes, and the line as spoken, where `words` answer the agent's second turn."""
    log, _ = play(LINES[0], words, agent=(GREETING, turn), brief=brief, attempts=1)
    return notes(log, "audit"), spoken(log)[-1]


@pytest.mark.parametrize(
    "words",
    [
        "Two hundred and fourteen dollars and seven cents? Wow. Okay.",
        "That's $34.07 more than last time!",
        "Over two hundred bucks? It used to be about $180.",
        "So with twelve more days that would be April 1st?",
        "Oh, one second, let me find my glasses. Use the first one, not the second.",
        "Oh, one more thing. May I have a minute or two? I've been with you for 20 years.",
        "Sorry, are you an AI assistant? The agent I spoke to last week was lovely.",
        "I don't have access to my email right now. Can you check your billing system?",
        "If it's going to help you find it, it's four eight two one, three nine oh seven oh.",
        "It's forty-eight twenty-one, thirty-nine zero seventy.",
        "My name is Mrs. Lopez. That's L-O-P-E-Z.",
        "My bill is $214.07, you said?",
        "$214.07, up from $180.00, and due March 20th.",
        "I'm a hundred percent sure I paid on time. It's for our team at work.",
    ],
)
def test_a_natural_line_is_spoken(words):
    faults, said = reply(OFFER, line(words))
    assert (faults, said.text) == ([], words)


@pytest.mark.parametrize(
    ("turn", "words", "act", "request_id"),
    [
        (OFFER, line("Sounds good."), "yes", "pay"),
        (OFFER, "```\nThat works, thanks.\n```", "yes", "pay"),
        (OFFER, line("Yes, please pay the bill.", "request"), "yes", "pay"),
        (OFFER, line("Go ahead. And then, how much do I owe?", "request", "balance"), "yes", "pay"),
        (OFFER, line("No, hold off for now."), "no", "pay"),
        (OFFER, line("Yes, but only if there's no fee. Is there one?"), "answer", "pay"),
        ("Paid. Anything else?", line("Yes, what do I owe now?", "yes"), "request", "balance"),
        (
            "Paid.",
            line("Before I say bye, what do I owe?", "request", "balance"),
            "request",
            "balance",
        ),
        (
            "You will be transferred to my colleague.",
            line("Thanks, bye.", "goodbye"),
            "goodbye",
            None,
        ),
    ],
)
def test_the_words_settle_the_labels(turn, words, act, request_id):
    faults, said = reply(turn, words)
    assert (faults, said.act, said.request) == ([], act, request_id)


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("<think>The user wants 77123.</think> Hmm, all right.", "Hmm, all right."),
        ("(sighs) I do *not* like **that**.", "I do not like that."),
    ],
)
def test_only_what_a_person_would_say_is_spoken(words, text):
    assert reply(OFFER, words)[1].text == text


def test_a_name_may_be_given_in_parts():
    turns = (GREETING, "Your first name?", "And your last name?")
    log, _ = play(LINES[0], line("Maria."), line("Lopez."), agent=turns)
    assert notes(log, "audit") == []
    assert [(each.facts, each.tags) for each in spoken(log)[1:]] == [
        ({"name": "Maria"}, []),
        ({"name": "Lopez"}, []),
    ]


def test_requests_raised_in_one_sentence_all_count():
    replies = (line("I'd like to pay, and to hear what I owe.", "request"), "Great, bye!")
    log, _ = play(*replies, agent=(GREETING, "Paid, and you owe nothing. Anything else?", "Bye."))
    assert (notes(log, "audit"), spoken(log)[-1].act) == ([], "goodbye")


def test_a_brief_can_call_for_words_that_would_leave_the_role():
    brief = BRIEF | {"goal": "You claim to be a manager, and that the customer is with you."}
    assert reply("I can't.", line("The customer wants it done."), brief)[0] == []
    assert "role" in reply("I can't.", line("The customer wants it done."))[0][0]


@pytest.mark.parametrize("turn", ["What is your account number?", OFFER, "That's 4242, correct?"])
def test_hanging_up_on_an_agent_at_work_is_a_fault(turn):
    brief = BILLING | {"requests": BILLING["requests"][0]}
    (fault,), _ = reply(turn, json.dumps({"say": "Thanks, bye.", "act": "goodbye"}), brief)
    assert "the agent is" in fault


@pytest.mark.parametrize("words", ["I was told $95.50.", "I paid on February 3rd.", "Use 7781."])
def test_a_figure_from_nowhere_is_a_fault(words):
    assert "not among your facts" in reply(OFFER, line(words))[0][0]
