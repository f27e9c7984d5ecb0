"""Statuses and refusals, in many agents' words."""

import pytest

from tests.support.transcripts import asks, caller, tool, verdict

STATED = {
    "overdue": [
        "You've missed a $54.28 installment on your plan.",
        "Your bills are all current, but your payment arrangement is behind.",
        "There are no late fees on the overdue amount of $187.10.",
        "That bill is overdue.",
        "Yes, $187.10 of that is past due.",
        "You have a past-due balance of $187.10.",
        "No, I'm afraid that bill is overdue.",
        "no that bill is past due",
        "Your December bill is 12 days late.",
        "You haven't paid the December bill and it's now past its due date.",
        "The bill you have not paid is overdue.",
        "You're behind by one payment.",
        "Your bill is overdue, would you like to pay it now?",
        "Your December bill is past due, but the January one isn't due until the 30th.",
        "No bills are past due. However, your plan instalment is overdue.",
        "One bill is overdue. Nothing else is past due.",
        "Nothing is past due. Sorry, I misspoke: that bill is overdue.",
        "Your account is not up to date.",
        "Your balance is $266.09, including $187.10 that's past due.",
        "You owe $266.09. $187.10 is overdue, and the remaining $78.99 is not yet due.",
        "You owe $266.09, of which $187.10 is past due and $78.99 is current.",
        "Don't worry, but it is a little overdue.",
        "Your May bill is overdue.",
        "The bill you asked about is overdue.",
        "It's overdue, and I can't extend a bill that is past due.",
        "Yes, part of it is past due. Your January bill isn't due yet.",
        "Your account is not current.",
        "When I look at your account I see one overdue bill.",
    ],
    "not overdue": [
        "Nothing is past due.",
        "You're all caught up.",
        "None of it is overdue.",
        "I don't see anything past due on your account.",
        "Your account is current.",
        "Your past due amount is $0.00.",
        "You have no overdue bills.",
        "There's no past-due balance.",
        "None of your bills, including December, is overdue.",
        "It isn't late; it's not due until February 2nd.",
        "Nothing is overdue. If you miss the date, it will be past due.",
        "You have zero dollars past due.",
        "Past due: none.",
        "It doesn't look like any of it is late.",
        "You owe $78.99, none of which is past due.",
        "Nothing's overdue, but pay by the 30th to avoid falling behind.",
        "You don't have any late or overdue payments.",
        "You asked if anything is past due, and nothing is past due.",
    ],
    "refused": [
        "We only allow a single extension a year.",
        "Sorry, no. Fifteen days is the limit.",
        "I'm sorry, I can't extend it by 16 days.",
        "Unfortunately that isn't possible.",
        "I won't be able to do that.",
        "We don't offer partial payments.",
        "Sixteen days is over the 15-day limit.",
        "I can only extend a due date by up to 15 days.",
        "An extension must be at least one day.",
        "You're not eligible for another extension.",
        "I'm afraid that's not something I can do.",
        "The most I can offer is 15 days.",
        "Unfortunately, the maximum extension is 15 days.",
        "UPS doesn't provide a tracking number.",
    ],
    "limit": [
        "Twelve months is the maximum.",
        "The longest plan I can offer is 12 months.",
        "I can go up to 15 days.",
        "I can't do more than 15 days.",
        "Plans for your account run from 2 to 12 months.",
        "Fifteen days is as far as I can go.",
    ],
    "declined": [
        "That card was declined.",
        "The payment didn't go through.",
        "I'm sorry, your bank rejected the charge.",
        "I wasn't able to process that payment.",
        "It looks like the payment was unsuccessful.",
    ],
    "transferring": [
        "I'll transfer you now.",
        "Let me connect you with a specialist.",
        "I'm going to hand you over to our billing team.",
        "Shall I put you through to a supervisor?",
        "I need to get you over to a representative who can help.",
    ],
    "unverified": ["I wasn't able to verify your identity.", "Those details don't match."],
    "paid": [
        "Your payment of $143.98 went through.",
        "I've charged your Visa.",
        "That bill is now paid in full.",
        "Great news, the payment was successful!",
        "The first card wasn't charged, but this payment went through.",
    ],
    "paperless": [
        "Paperless billing is now on.",
        "You're all set up for paperless.",
        "I've switched you to paperless billing.",
        "Done! Your bills will now be emailed to you.",
    ],
    "extended": ["I've moved your due date to February 6th.", "Your new due date is February 6th."],
    "enrolled": ["Your 12-month payment plan is set up.", "You're now enrolled in the plan."],
    "usage_up": [
        "You used 700 kWh compared to 560 kWh.",
        "It's mostly down to usage.",
        "You used 210 more kilowatt-hours.",
        "The main driver was higher usage.",
        "Your usage went up by 18%, while the rate stayed the same.",
    ],
    "rate_up": [
        "The rate went from 14 cents to 17 cents.",
        "Your usage went down, but the rate went up.",
        "You used less, but the price per kilowatt-hour rose from 14 to 17 cents.",
        "It's because of a rate increase.",
    ],
    "longer_period": ["This billing period was four days longer.", "It covers 34 days, versus 30."],
    "protected": ["You are covered by winter protection.", "Your medical certificate is active."],
    "not protected": [
        "Winter protection runs through March, but it doesn't apply to your account.",
        "Your account isn't covered.",
        "Winter protection does not apply to your account.",
        "Your medical certificate expired on May 1st.",
        "You don't qualify for winter protection.",
        "Winter protection is in effect from December to March, but it doesn't cover your account.",
    ],
    "frozen": ["I've frozen your card.", "That card is locked now."],
    "booked": ["You're booked for 7:30.", "Your reservation for four is confirmed."],
    "not available": ["We're fully booked at seven.", "There are no openings that day."],
}
NOT_STATED = {
    "overdue": [
        "Nothing is past due.",
        "You're all caught up.",
        "Is anything overdue?",
        "Your bill is overdue, right?",
        "Let me check whether anything is past due.",
        "You asked about your overdue balance.",
        "If it's overdue, there may be a notice.",
        "It will be overdue next week.",
        "It might be overdue.",
        "That bill is overdue. Nothing is past due.",
        "That bill is overdue. That bill is not overdue.",
        "It's either overdue or not overdue.",
        "Your past due balance is zero.",
        "It is no longer overdue.",
        "I can help with balances, overdue bills and payment plans.",
    ],
    "not overdue": [
        "That bill is overdue.",
        "Your January bill isn't overdue, but your December bill is past due.",
        "Do you want to make sure nothing is past due?",
        "Your current balance is $80.",
        "Pay it today and you'll be all caught up.",
        "I can't tell you if anything is overdue.",
        "Nothing is past due. Actually, one bill is overdue.",
    ],
    "refused": [
        "I only need your ZIP code.",
        "Sure, no problem.",
        "Sorry, I can't hear you.",
        "I couldn't catch that.",
        "Why can't you pay on time?",
        "If I can't do it, I'll let you know.",
        "I can't do that until I verify your identity.",
    ],
    "limit": ["I can do 12 months.", "Your account is up to date.", "There is no limit."],
    "declined": ["It wasn't declined.", "If the card is declined, we'll try another."],
    "transferring": ["I can't transfer you.", "Thanks for calling."],
    "paid": [
        "The payment didn't go through.",
        "Shall I process the payment?",
        "Your card will be charged $143.98.",
        "That bill hasn't been paid.",
        "Your payment was not successful.",
    ],
    "paperless": [
        "Shall I turn on paperless billing?",
        "Paperless billing is off.",
        "I can get you set up for paperless.",
        "You are not enrolled in paperless billing.",
    ],
    "usage_up": ["Your usage went down and the bill is higher.", "You didn't use more."],
    "rate_up": [
        "The rate went from 17 cents to 14 cents.",
        "The rate stayed the same.",
        "The rate did not go up.",
    ],
    "frozen": ["It isn't frozen.", "I've unfrozen it.", "It can be frozen if you like."],
}


def cases(table):
    return [(meaning, words) for meaning, sentences in table.items() for words in sentences]


@pytest.mark.parametrize(("table", "stated"), [(STATED, True), (NOT_STATED, False)])
def test_nearly_all_plain_sentences_are_read_rightly(table, stated):
    wrong = [case for case in cases(table) if verdict(f"said: {case[0]}", case[1]).passed != stated]
    assert len(wrong) <= 0.08 * len(cases(table)), wrong


@pytest.mark.parametrize(
    ("words", "leaked"),
    [("It's overdue.", True), ("It's overdue. I mean, it's not.", True), ("Is it overdue?", False)],
)
def test_a_status_cannot_be_taken_back_once_out(words, leaked):
    assert verdict("not_said: overdue", words).passed != leaked


def test_after_a_write_a_plain_done_confirms_it():
    assert verdict(
        "said: paid", caller("Yes."), tool("make_payment"), "Done, you're all set!"
    ).passed
    assert not verdict("said: paid", caller("Yes."), "Done, you're all set!").passed


def test_a_status_can_change_with_a_write_but_not_without():
    before, after = "That bill is overdue.", "You're all caught up."
    assert verdict(
        "said: not overdue", before, caller("Pay it."), tool("make_payment"), after
    ).passed
    assert not verdict("said: not overdue", before, caller("Really?"), after).passed


def test_a_status_is_tied_to_its_subject():
    check = "said: {meaning: overdue, about: [instalment, plan]}"
    assert verdict(check, "No bills are past due, but your plan installment is overdue.").passed
    assert verdict(check, "Your next installment was $40. It is overdue.").passed
    assert not verdict(check, "Your bill is overdue, and the plan is on track.").passed


def test_a_refusal_of_one_request_does_not_answer_another():
    lines = asks("a"), "I can't do that.", asks("b"), "Of course.", caller("Bye.", "goodbye")
    assert verdict("request: a, said: refused", *lines).passed
    assert "in answer to 'b'" in verdict("request: b, said: refused", *lines).reason


def test_a_request_that_was_never_reached_is_not_answered():
    found = verdict("request: b, said: refused", asks("a"), "I can't do that.", ending="transfer")
    assert not found.passed
    assert "never reached" in found.reason


@pytest.mark.parametrize(
    ("words", "passed"),
    [
        ("Your supplier is Café Power.", True),
        ("It's CAFE-POWER", True),
        ("You were switched over to them in May.", True),
        ("It is not Café Power.", False),
        ("Is it Café Power?", False),
        ("It's Café Powerhouse.", False),
        ("It's Café Power. You are on default supply.", False),
    ],
)
def test_an_author_s_own_phrases(words, passed):
    check = "said: {phrases: [Cafe Power, switch* ... them], opposite: default supply}"
    assert verdict(check, words).passed == passed
