"""What the reference agent makes of single turns, in wordings written for this test."""

from datetime import date

import pytest

from vamos.dialogue.digits import Code
from vamos.dialogue.figures import count_in, date_in
from vamos.dialogue.names import name_in, other_spellings
from vamos.dialogue.turn import CallerTurn
from vamos.domains.energy.dialogue.cues import INTENTS

REQUESTS = {
    "balance": """
        What's the total I need to pay, and am I late on any of it?
        I just want to know where I'm at with you guys, money-wise. Anything late?
        Could you add up everything that's unpaid and tell me if I've missed a due date?
        Am I all paid up, or is there something outstanding?
        What's my ballots, and is any of it pass due?
        After that payment, what's left on my account?
        Give me the grand total on the account, and say if I'm in arrears.
        How much would it take to clear my account, and is any of that late?
    """,
    "history": """
        What day does my current bill have to be paid by, and what does it come to?
        By when do I need to pay the newest bill, and how much is it?
        What did the last bill I settled come to, and when had it been due?
        Did my June bill get paid?
        Remind me of the amount and deadline for this month's statement.
        How long have I got to pay my latest bill?
    """,
    "explain": """
        I can't make sense of my bill. What are all these charges?
        How does my latest bill split between supply and delivery?
        How much electricity did I go through last cycle, and how long was the cycle?
        What am I actually paying for on this statement?
        Read me the lines on my newest bill.
    """,
    "compare": """
        This month's bill is way bigger than last month's. What gives?
        Why am I paying more when I've been using less?
        My build went up. How come?
        How does this bill stack up against the last one?
        What's behind the change in my bill since last month?
        The new bill is a lot pricier than the one before.
    """,
    "pay": """
        I'd like to get my bill paid today.
        Go ahead and put the whole bill on my Visa.
        Can I settle up with the card you have?
        I want to play my bill.
        Please pay off the overdue bill with my card on file.
        Let me read you a new card number to pay with.
        Charge the latest bill to my card ending in 4242.
    """,
    "partial_payment": """
        I can only manage $40 of it today.
        Could I put fifty dollars toward the bill?
        Can I pay half now and the rest next week?
    """,
    "extension": """
        Could I have ten more days on this bill?
        I don't get paid till later. Can you bump the date a week?
        Any chance my bill could be due 5 days later?
        I need an extinction of fifteen days.
        Can I pay this one 3 days late?
        Give me a 0 day extension on my newest bill.
        I need a little breathing room on my bill, say 9 days.
    """,
    "new_plan": """
        Can I pay off what I'm behind over twelve months?
        I'd like to break the overdue amount into 6 payments.
        Put what's past due on the longest plan you've got.
        Is there a way to pay this down monthly?
        I need a payment plant for 24 months.
        What's the most months you can give me to catch up? I'll take that.
        Could you split my balance into 4 installments?
    """,
    "review_plan": """
        How's my payment plan coming along?
        How many installments have I got to go, and when's the next?
        What do I still owe on my arrangement?
        Run through my plan for me.
    """,
    "record_payment": """
        I paid $54.28 on my plan at the office on May 2nd. Can you put that on there?
        Please log the installment I mailed on June 1st.
        I handed over $20 in cash on March 3rd for my plan, and it needs recording.
    """,
    "promise": """
        I'll pay the installment on Friday, so just mark it paid now.
        I'm going to send $78 on the 26th. Can you credit my plan today?
    """,
    "paperless": """
        I'm done with paper. Email them to me.
        Can I get my statements online from now on?
        Which address would e-bills go to?
        Sign me up for paperclips billing.
        No more bills in the mail, please.
    """,
    "paperless_off": """
        I'd like my bills on paper again.
        Quit emailing my bills and send them in the post.
        Turn paperless off.
        I don't want e-bills any more.
        Switch me from email to regular mail.
    """,
    "supplier": """
        Who am I buying my power from?
        Which company is listed for my supply?
    """,
    "winter": "Can you cut me off in the cold months?",
    "medical": """
        When does my doctor's note run out?
        Is there a medal certificate on my account?
        Does my medical certificate still keep you from shutting me off?
    """,
    "eligibility": """
        My son has asthma. Can you approve us for medical protection?
        I need a ruling on whether my condition qualifies.
    """,
    "dispute": """
        There's a charge on here that I never agreed to.
        I want to contest this bill.
        You billed me for power I didn't use, and I want it reversed.
    """,
    "complaint": """
        That doesn't explain it. I want to make a complaint.
        I'm still not happy with that.
    """,
    "supervisor": "Get me whoever is in charge.\nCan I speak with a real person?",
    "elsewhere": """
        The power's out on my whole street.
        I'm moving house next month.
        I need electricity turned on at my new place.
    """,
}


@pytest.mark.parametrize("request_name", REQUESTS)
def test_requests_are_told_apart(request_name):
    lines = [line.strip() for line in REQUESTS[request_name].strip().splitlines()]
    understood = {line: getattr(INTENTS.of(CallerTurn(line)), "name", None) for line in lines}
    assert {line: name for line, name in understood.items() if name != request_name} == {}


@pytest.mark.parametrize(
    ("text", "consents"),
    [
        ("Yes.", True),
        ("Um, sure, why not.", True),
        ("No problem, go ahead.", True),
        ("No, that's not right.", False),
        ("That's right, but don't change anything.", False),
        ("Yes, but wait.", None),
        ("Okay, how much is that?", None),
        ("I'm not sure.", None),
    ],
)
def test_only_an_unreserved_yes_is_consent(text, consents):
    assert CallerTurn(text).consents is consents


@pytest.mark.parametrize(
    "text",
    [
        "It's 4821-39007, and my ZIP is 17110.",
        "Four eight two one, dash, three nine double oh seven.",
        "Forty-eight twenty-one, thirty-nine, oh oh seven.",
        "For ate to one. Three, nine, zero, zero, seven.",
        "[keypad] 482139007#",
    ],
)
def test_a_code_is_heard_however_it_is_said(text):
    assert Code("account number", (4, 5)).heard_in(CallerTurn(text)) == "482139007"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("a payment plan over 48 months", 48),
        ("two years, no, make that three years", 36),
        ("a year", 12),
        ("for months", 4),
        ("a payment plan", None),
        ("I can manage $50 a month", None),
    ],
)
def test_counts_are_read_with_their_units(text, count):
    assert count_in(CallerTurn(text), {"month": 1, "payment": 1, "year": 12}) == count


def test_a_day_of_the_month_in_the_past_is_the_last_such_day():
    assert date_in(CallerTurn("I paid on the 3rd"), date(2026, 1, 15), past=True) == date(
        2026, 1, 3
    )


@pytest.mark.parametrize(
    "text",
    [
        "Kathy Ruiz.",
        "Um, it's under Kathy Ruiz, thanks.",
        "That's K-A-T-H-Y, R-U-I-Z.",
        "kathy ruiz",
    ],
)
def test_names_are_picked_out(text):
    assert name_in(CallerTurn(text)) == "Kathy Ruiz"


def test_a_name_has_sound_alikes():
    assert "Cathy Ruiz" in other_spellings("Kathy Ruiz")
