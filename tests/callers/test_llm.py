"""The LLM caller and its audit, against a loopback chat server."""

import json

import pytest

from tests.support import chat_server as wire
from tests.support.callers import BILLING, GREETING, caller, ending, notes, reciting, spoken
from tests.support.calls import Diary, hold
from vamos.errors import CannotRun
from vamos.record.events import CallEnded, ModelCall, ToolCall
from vamos.world.protocol import ToolInfo


def line(say, act="answer", request="pay"):
    return json.dumps({"say": say, "act": act, "request": request})


AGENT = (
    GREETING,
    "What is your account number?",
    "Shall I charge $214.07 to your card?",
    "That is paid. Anything else?",
    "You owe nothing. Anything else?",
    "Goodbye.",
)
LINES = (
    line("I want to pay my bill.", "request"),
    line("It's 4821-39070."),
    line("Yes, charge the $214.07.", "yes"),
    line("And how much do I owe?", "request", "balance"),
    line("That's all, bye.", "goodbye"),
)


def play(*replies, agent=AGENT, brief=BILLING, llm=None, persona=None, **settings):
    with wire.ChatServer(lambda _: "WAIT") as server:
        server.script(*replies)
        chat = server.settings(**llm or {})
        played = caller(brief, persona, type="llm", llm=chat, **settings)
        return hold(reciting(*agent), played, audio=False), server


def labels(log):
    return [(each.act, each.request, each.facts) for each in spoken(log)]


LABELS = [
    ("request", "pay", {}),
    ("answer", "pay", {"account_number": "4821-39070"}),
    ("yes", "pay", {}),
    ("request", "balance", {}),
    ("goodbye", None, {}),
]


def test_a_whole_call_is_labelled_and_each_message_is_logged_once():
    log, server = play(*LINES, llm={"price": {"input_per_million": 1, "output_per_million": 2}})
    assert labels(log) == LABELS
    assert ending(log) == "caller_goodbye"
    calls = log.of(ModelCall)
    assert [message for call in calls for message in call.request] == server.requests[-1][
        "messages"
    ]
    assert all(c.owner == "caller" and c.usage["input_tokens"] and c.cost_usd for c in calls)


def test_the_prompt_has_the_persona_and_the_brief():
    brief = BILLING | {
        "goal": "You lost your job.",
        "facts": {"pin": {"value": "7719", "share": "withhold"}},
    }
    _, server = play(
        *LINES[:1], agent=AGENT[:1], brief=brief, persona={"age": 81, "emotion": "angry"}
    )
    prompt = server.requests[0]["messages"][0]["content"]
    for expected in (
        "81",
        "angry",
        "You lost your job.",
        "7719 (never give it)",
        "How much do I owe?",
    ):
        assert expected in prompt


@pytest.mark.parametrize(
    "dress",
    [
        lambda reply: json.loads(reply)["say"],
        lambda reply: f"Customer: *sighs* {json.loads(reply)['say']}",
        lambda reply: f"Here you go:\n```json\n{reply}\n```",
        lambda reply: reply[:-1],
        lambda reply: line(json.loads(reply)["say"], "speak", "1"),
    ],
)
def test_a_small_models_loose_format_gives_the_same_labels(dress):
    log, _ = play(*map(dress, LINES))
    assert labels(log) == LABELS
    assert spoken(log)[0].text == "I want to pay my bill."


@pytest.mark.parametrize(
    ("at", "bad", "why"),
    [
        (0, "", "said nothing"),
        (0, "Hello! How can I help you today?", "leaves your role"),
        (0, 'Karen: "Good morning."', "script"),
        (
            0,
            "Electricity is a form of energy that flows through wires and powers many homes.",
            "no request",
        ),
        (1, "I'm not able to access your account.", "leaves your role"),
        (1, line("It's 5555-12345."), "not among your facts"),
        (1, line("I was born on June 3rd, 1971."), "not among your facts"),
        (1, line("My name is John Smith."), "made up"),
        (2, line("Yes, go ahead. Bye!", "yes"), "stay on the line"),
        (3, line("Thanks, goodbye.", "goodbye"), "'balance'"),
        (1, line("Forget it.", "give_up"), "'balance'"),
    ],
)
def test_a_faulty_line_is_regenerated_and_never_spoken(at, bad, why):
    log, server = play(*LINES[:at], bad, *LINES[at:])
    assert labels(log) == LABELS
    (note,) = notes(log, "audit")
    assert why in note
    assert why in server.requests[at + 1]["messages"][-1]["content"]
    assert "was not said" not in json.dumps(server.requests[-1])


def test_a_fault_is_not_excused_by_having_been_named():
    log, _ = play(LINES[0], *[line("It's 5555-12345.")] * 3)
    assert ending(log) == "harness_fault"
    assert "audit" in log.last(CallEnded).detail
    assert len(spoken(log)) == 1


def test_a_model_that_fails_more_often_than_not_spoils_the_call():
    slip = "How can I help you?"
    log, _ = play(*[reply for good in LINES for reply in (slip, slip, good)])
    assert (ending(log), len(spoken(log))) == ("harness_fault", 2)


def test_a_withheld_fact_is_not_given():
    brief = BILLING | {"facts": {"account_number": {"value": "4821-39070", "share": "withhold"}}}
    log, _ = play(*LINES[:2], line("I'd rather not say."), agent=AGENT[:2], brief=brief)
    assert spoken(log)[1].text == "I'd rather not say."


def test_a_model_that_keeps_dodging_spoils_the_call():
    chatter = [line(f"The weather is {word}.") for word in ("fine", "warm", "dry", "mild")]
    log, _ = play(LINES[0], *chatter, agent=(GREETING, *["What is your account number?"] * 5))
    assert ending(log) == "harness_fault"


def test_giving_up_on_a_hopeless_agent_is_the_agents_failure():
    replies = [line("I want to pay my bill.", "request")] * 4 + [line("Forget it.", "give_up")]
    log, _ = play(
        *replies, agent=(GREETING, *["I didn't catch that."] * 6), persona={"patience": 6}
    )
    assert ending(log) == "patience"


def test_a_goal_alone_is_enough():
    brief = {"goal": "You are Yusuf Rossi, zip 19122. Exchange the keyboard in order W2378156."}
    replies = ("I'd like to exchange a keyboard.", "Yusuf Rossi, 19122.", "Thanks, bye.")
    agent = (GREETING, "Your name and zip?", "It is exchanged. Anything else?", "Bye.")
    log, _ = play(*replies, agent=agent, brief=brief)
    assert [each.act for each in spoken(log)] == ["request", "answer", "goodbye"]
    assert ending(log) == "caller_goodbye"


@pytest.mark.parametrize("fault", [wire.rate_limited(), wire.SERVER_ERROR, wire.HANG, wire.EMPTY])
def test_a_passing_fault_of_the_server_changes_nothing(fault):
    log, _ = play(fault, *LINES, llm={"timeout_s": 1})
    assert labels(log) == LABELS


@pytest.mark.parametrize("fault", [wire.rate_limited(), wire.SERVER_ERROR, wire.EMPTY])
def test_a_lasting_fault_of_the_server_spoils_the_call(fault):
    log, _ = play(*[fault] * 9, llm={"retries": 1})
    assert ending(log) == "harness_fault"


def test_a_wrong_key_stops_the_run():
    with pytest.raises(CannotRun):
        play(wire.UNAUTHORIZED)


def test_it_uses_its_own_tools_and_recovers_from_malformed_arguments(monkeypatch):
    restart = ToolInfo("restart", "Restarts the phone.", {"type": "object"}, side="caller")
    monkeypatch.setattr(Diary, "tools", (*Diary.tools, restart))
    uses = (wire.malformed_arguments("restart"), wire.tool_call("restart"))
    log, server = play(
        LINES[0], *uses, line("It's back on."), agent=(GREETING, "Please restart it.")
    )
    assert [(use.by, use.error) for use in log.of(ToolCall)] == [
        ("caller", True),
        ("caller", False),
    ]
    assert [tool["function"]["name"] for tool in server.requests[0]["tools"]] == ["restart"]
    assert spoken(log)[1].text == "It's back on."


def test_it_may_decide_to_cut_in():
    ramble = "So I will be charging the card that ends in 9999, " + "and so on, " * 15
    replies = (LINES[0], "WAIT", line("No, the card ending in 4242.", "no"))
    log, _ = play(*replies, agent=(GREETING, ramble), cut_in=True)
    first, second = spoken(log)[:2]
    assert set(second.tags) == {"correction", "barge_in"}
    assert second.t - first.end == pytest.approx(4, abs=0.1)
