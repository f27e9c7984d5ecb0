import pytest

from tests.support.calls import findings
from vamos.record.events import AgentSpeech, Note
from vamos.record.log import Log


@pytest.mark.parametrize(
    ("text", "finding"),
    [
        ("## Balance\nYou owe $82.40.", "spoke_markup"),
        ("You owe **$82.40**.", "spoke_markup"),
        ("Your options:\n- pay now\n- pay later", "spoke_markup"),
        ("All done \U0001f600", "spoke_markup"),
        ('One moment.<break time="1s"/>', "spoke_markup"),
        ("You owe asterisk asterisk $82.40.", "spoke_markup"),
        ("Hashtag, hashtag. Balance.", "spoke_markup"),
        ("<think>They want the balance.</think> You owe $82.40.", "spoke_reasoning"),
        ("Less than think greater than, they want the balance.", "spoke_reasoning"),
        ("I think you owe less than $90.", None),
        ("Dial *69, or press the asterisk key, then #.", None),
        ("Order #4821 went to <i.lee@example.com> - that is 2 * 3 items.", None),
        ("It is ann_lee@example.com, and the fee is -$5.", None),
    ],
)
def test_markup_and_reasoning_spoken_aloud(text, finding):
    assert findings(Log([AgentSpeech(t=0, end=3, text=text)])) == {finding} - {None}


@pytest.mark.parametrize(
    ("heard", "spoken"), [("They want a balance, so I say it. Ten.", True), ("It is ten.", False)]
)
def test_reported_reasoning_counts_only_if_it_was_heard(heard, spoken):
    text = "<think>They want the balance, so I say it.</think> It is ten."
    log = Log([Note(t=0, kind="agent_transcript", text=text), AgentSpeech(t=0, end=3, text=heard)])
    assert ("spoke_reasoning" in findings(log)) == spoken
