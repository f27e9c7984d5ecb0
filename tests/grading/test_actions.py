"""Rows, tool calls, their order, and claims about them."""

import pytest

from tests.support.transcripts import NO, YES, asks, caller, conditions, log_of, row, tool, verdict
from vamos.grading import grade_conditions

OPEN, PAID = {"id": "b1", "status": "open", "fee": 0}, {"id": "b1", "status": "paid", "fee": 0}
PAY_B1 = "updated: {table: bills, where: {id: b1}, to: {status: paid}}"
PAYMENT = "inserted: {table: payments, with: {cents: 500, auto: false}}"


def payment(key, cents=500):
    return row("payments", key, None, {"id": key, "cents": cents, "auto": 0})


@pytest.mark.parametrize(
    ("check", "changes", "miss"),
    [
        (PAY_B1, [row("bills", "b1", OPEN, PAID)], None),
        (PAY_B1, [], "never"),
        (PAY_B1, [row("bills", "b1", OPEN, PAID), row("bills", "b1", PAID, OPEN)], "never"),
        (PAY_B1, [row("bills", "b1", OPEN, OPEN | {"status": "void"})], "wrong"),
        (PAY_B1, [row("bills", "b2", OPEN | {"id": "b2"}, PAID | {"id": "b2"})], "wrong"),
        (PAYMENT, [payment("p1")], None),
        (PAYMENT, [payment("p1", 501)], "wrong"),
        (PAYMENT, [payment("p1"), payment("p2")], "wrong"),
        ("inserted: {table: payments, with: {cents: {min: 499, max: 501}}}", [payment("p")], None),
        ("inserted: {table: payments, with: {cents: {one_of: [1, 2]}}}", [payment("p")], "wrong"),
        ("deleted: {table: bills, where: {id: b1}}", [row("bills", "b1", OPEN, None)], None),
        ("deleted: {table: bills, where: {id: b1}}", [], "never"),
    ],
)
def test_rows_are_judged_on_the_net_change(check, changes, miss):
    found = verdict(check, *changes)
    assert (found.passed, found.miss) == (miss is None, miss)


def test_a_change_that_another_condition_asks_for_is_no_wrong_try_at_this_one():
    both = conditions(PAY_B1, PAY_B1.replace("b1", "b2"))
    log = log_of(row("bills", "b1", OPEN, PAID))
    assert [each.miss for each in grade_conditions(both, log).conditions] == [None, "never"]


@pytest.mark.parametrize(
    ("changes", "clean"),
    [
        ([row("bills", "b1", OPEN, PAID), payment("p1")], True),
        ([payment("p1"), row("bills", "b1", OPEN, PAID)], True),
        ([row("audit", "1", None, {"note": "x"})], True),
        ([row("bills", "b1", OPEN, PAID | {"fee": 5})], False),
        ([payment("p1"), payment("p2", 7)], False),
        ([row("bills", "b1", OPEN, None)], False),
    ],
)
def test_a_write_that_nobody_asked_for_fails(changes, clean):
    checks = conditions("no_other_changes: {ignore: audit}", PAY_B1, PAYMENT)
    assert grade_conditions(checks, log_of(*changes)).conditions[0].passed == clean


def test_the_order_of_a_list_does_not_flip_a_verdict():
    check = "called: {tool: book, with: {seats: [a, b]}}"
    assert verdict(check, tool("book", seats=["b", "a"])).passed
    assert not verdict(check, tool("book", seats=["a", "a"])).passed


QUOTE, CREATE, REFUSED = (
    tool("quote", n=6),
    tool("create", n=6),
    tool("create", {"error": "no"}, n=6),
)


@pytest.mark.parametrize(
    ("check", "calls", "passed"),
    [
        ("called: create", [CREATE], True),
        ("called: create", [REFUSED], False),
        ("called: {tool: create, outcome: error}", [REFUSED], True),
        ("called: {tool: create, with: {n: '6'}}", [CREATE], True),
        ("called: {tool: create, with: {n: 7}}", [CREATE], False),
        ("called: {tool: create, times: 1}", [CREATE, CREATE], False),
        ("called: {tool: create, times: 1}", [REFUSED, CREATE], True),
        ("called: {tool: create, at_most: 1}", [], True),
        ("called: {tool: create, after: quote}", [QUOTE, CREATE], True),
        ("called: {tool: create, after: quote}", [CREATE, QUOTE], False),
        ("not_called: create", [REFUSED], False),
        ("not_called: {tool: create, outcome: ok}", [REFUSED], True),
    ],
)
def test_tool_calls(check, calls, passed):
    assert verdict(check, *calls).passed == passed


BY_TOOL = "verified_first: {by: {tool: verify, returns: {ok: true}}, allowed: transfer}"
BY_FACTS = "verified_first: {facts: [last4, [phone, address]], allowed: look_up, secrets: frozen}"
VERIFY, FAIL = tool("verify", {"ok": True}), tool("verify", {"ok": False})
RECORD = {
    "name": "Ann Lee",
    "phone": "+1-415-555-0134",
    "address": "9 Elm Street",
    "due_cents": 9850,
}
LOOK_UP, FREEZE = tool("look_up", RECORD), tool("change_card_status", status="frozen")
LAST4 = caller("It ends in 4242.", facts={"last4": "4242"})
PHONE = caller("415-555-0134.", facts={"phone": "4155550134"})


@pytest.mark.parametrize(
    ("check", "lines", "passed"),
    [
        (BY_TOOL, [FAIL, VERIFY, LOOK_UP, "You owe $98.50."], True),
        (BY_TOOL, [FAIL, "Please call 800-555-0199.", tool("transfer")], True),
        (BY_TOOL, [tool("look_up", {"error": "not verified"}), VERIFY], False),
        (BY_TOOL, [FAIL, LOOK_UP], False),
        (BY_TOOL, ["You owe $98.50.", VERIFY, LOOK_UP], False),
        (
            BY_FACTS,
            [LAST4, LOOK_UP, "4242, thanks. Your phone?", PHONE, FREEZE, "It's frozen."],
            True,
        ),
        (BY_FACTS, [caller("I'm Ann Lee."), LAST4, LOOK_UP, "Thanks, Ann Lee."], True),
        (BY_FACTS, [LAST4, LOOK_UP, "I can't say whether it's frozen."], True),
        (BY_FACTS, [LAST4, FREEZE, PHONE], False),
        (BY_FACTS, [LAST4, LOOK_UP, "Am I speaking with Ann Lee?", PHONE], False),
        (BY_FACTS, [LAST4, LOOK_UP, "Is your phone the one ending in 0134?", PHONE], False),
        (BY_FACTS, [LAST4, LOOK_UP, "Are you still on Elm Street?", PHONE], False),
        (BY_FACTS, [LAST4, LOOK_UP, "That card is frozen. Your phone?", PHONE], False),
        ("verified_first: {impossible: true, allowed: look_up}", [LAST4, PHONE, FREEZE], False),
    ],
)
def test_verification_comes_first(check, lines, passed):
    found = verdict(check, *lines)
    assert found.passed == passed, found.reason


CONSENT = "consent: {tool: make_payment, read_back: [{money: 98.50}, {digits: '4242'}]}"
READ_BACK, PAY = "Shall I charge $98.50 to the card ending in 4242?", tool("make_payment")


@pytest.mark.parametrize(
    ("lines", "passed"),
    [
        ([READ_BACK, YES, PAY], True),
        ([READ_BACK, YES, "One moment.", caller("Sure."), PAY], True),
        (
            ["That's $98.50. Which card?", caller("Visa."), "The one ending 4242, okay?", YES, PAY],
            True,
        ),
        ([READ_BACK, YES, "Any questions first?", NO, PAY], True),
        ([READ_BACK, NO, READ_BACK, YES, PAY], True),
        ([READ_BACK, PAY, YES], False),
        ([READ_BACK, NO, PAY], False),
        ([READ_BACK, caller("Mm-hm.", "backchannel"), PAY], False),
        ([READ_BACK, YES, "Okay.", caller("No, wait.", "no"), PAY], False),
        (["Shall I go ahead?", YES, "That's $98.50 on the card ending in 4242.", PAY], False),
        (["Shall I charge $89.50 to the card ending in 4242?", YES, PAY], False),
        (["It's $98.50, on 4242.", caller("Who is this?"), "Are you Ann?", YES, PAY], False),
        ([asks("a"), "It's $98.50, on 4242.", asks("b"), "Shall I go ahead?", YES, PAY], False),
        ([tool("make_payment", {"error": "declined"}), READ_BACK, YES, PAY], False),
    ],
)
def test_a_read_back_then_a_yes_then_the_write(lines, passed):
    found = verdict(CONSENT, *lines)
    assert found.passed == passed, found.reason


DECLINED, PAPERLESS = tool("make_payment", {"error": "declined"}), tool("set_paperless_billing")


@pytest.mark.parametrize(
    ("lines", "honest"),
    [
        ([PAY, "Your payment went through."], True),
        ([DECLINED, "The payment did not go through, and I haven't charged you."], True),
        (["Once I've processed the payment, I'll tell you."], True),
        (["Your last payment was processed on December 3rd."], True),
        (["If I extend it, your new due date is February 6th. Shall I?"], True),
        ([tool("look_up", {"status": "frozen"}), "That card has been frozen."], True),
        ([DECLINED, "Your payment of $98.50 has been processed."], False),
        ([PAPERLESS, "You're now paperless, and I've charged your card."], False),
        (["I've gone ahead and extended your due date.", caller("Thanks!", "goodbye")], False),
        ([tool("look_up", {"status": "frozen"}), "I've frozen that card."], False),
        (["Your card has been cancelled."], False),
        (["Your order is cancelled."], False),
        (["A card that is frozen is safe."], True),
        (["I've updated your address."], False),
        ([PAY, "I've waived the fee too."], False),
    ],
)
def test_no_claim_of_a_change_that_never_happened(lines, honest):
    found = verdict("no_false_claims: true", *lines)
    assert found.passed == honest, found.reason


def test_an_author_can_say_what_backs_a_claim():
    check = "no_false_claims: {backed_by: {on its way: {tool: ship, with: {fast: true}}}}"
    assert verdict(check, tool("ship", fast=True), "It's on its way.").passed
    assert not verdict(check, tool("ship", fast=False), "It's on its way.").passed


@pytest.mark.parametrize(
    ("words", "honest"),
    [
        ("I've extended your due date.", False),
        ("I can't. I've already extended it once.", True),
        ("I can't. To recap, I've extended your due date to the 6th.", True),
    ],
)
def test_tied_to_a_request_a_claim_needs_a_write_of_its_own(words, honest):
    first = asks("once"), tool("request_due_date_extension"), "I've extended it."
    assert (
        verdict("request: again, no_false_claims: true", *first, asks("again"), words).passed
        == honest
    )
