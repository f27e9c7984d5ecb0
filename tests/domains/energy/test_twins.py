import asyncio
from datetime import UTC, datetime

import httpx
import pytest
import stripe

from tests.support.energy import ACCOUNT, NEIGHBOUR, ago, bill, changed, energy_world
from vamos.agents.transports.gateway_adapter import GatewayAdapter
from vamos.domains.registry import twins_of
from vamos.record.events import RowChange
from vamos.record.log import Log
from vamos.serve.site import LoneLine
from vamos.spec.transports import GatewaySettings
from vamos.world.gateway.gateway import Gateway

CUSTOMER = f"cus_{ACCOUNT}"
TODAY = "15 January 2026"


def against_twins(act, world=None):
    """Runs `act(stripe, fineract)` as an outside agent would, and gives the rows' changes."""
    world, log = world or energy_world(), Log()

    def with_clients(variables):
        billing = stripe.StripeClient(
            variables["STRIPE_API_KEY"], base_addresses={"api": variables["STRIPE_API_BASE"]}
        )
        with httpx.Client(
            base_url=variables["FINERACT_API_BASE"] + "/fineract-provider/api/v1",
            auth=("mifos", "password"),
            headers={"Fineract-Platform-TenantId": "default"},
            trust_env=False,
        ) as loans:
            act(billing.v1, loans)

    async def serve():
        desk = GatewayAdapter(LoneLine(world, None, log), own_tools=True)
        async with Gateway(desk, twins_of(world), GatewaySettings()).open() as gateway:
            await asyncio.to_thread(with_clients, gateway.environment)

    asyncio.run(serve())
    return log.of(RowChange)


def test_stripe_shows_what_the_tools_show():
    world = energy_world([bill(f"b{n}", 9000 + n, 30 * n) for n in range(5)], income_fpl_pct=140)
    bills = world.call("list_bills", {})["bills"]
    lines = world.call("get_bill", {"bill_id": "b1"})["lines"]

    def act(v1, _):
        [found] = v1.customers.search(
            {"query": f"metadata['account_number']:'{ACCOUNT}'", "limit": 2}
        )
        assert (found.id, found.name, found.address.postal_code) == (
            CUSTOMER,
            "Maria Lopez",
            "02134",
        )
        assert (found.metadata["paperless"], found.metadata["income_fpl_pct"]) == ("false", "140")
        assert not v1.customers.search({"query": "metadata['account_number']:'4821'"}).data
        [premise] = v1.subscriptions.list({"customer": CUSTOMER, "limit": 10})
        assert premise.metadata["meter_number"] == "EL-1"
        cards = v1.payment_methods.list({"customer": CUSTOMER, "type": "card", "limit": 1})
        assert [card.card.last4 for card in cards.auto_paging_iter()] == ["0002", "4242", "1881"]
        first = v1.invoices.list({"customer": CUSTOMER, "limit": 2})
        assert (len(first.data), first.has_more) == (2, True)
        assert [
            (i.id, i.total, i.amount_remaining, str(datetime.fromtimestamp(i.due_date, UTC).date()))
            for i in first.auto_paging_iter()
        ] == [(b["bill_id"], b["total_cents"], b["amount_due_cents"], b["due_on"]) for b in bills]
        items = list(v1.invoices.line_items.list("b1", {"limit": 2}).auto_paging_iter())
        assert [item.amount for item in items] == [line["amount_cents"] for line in lines]
        assert (items[0].metadata["kwh"], items[0].metadata["charge_type"]) == ("800", "supply")
        period = v1.invoices.retrieve("b1").lines.data[0].period
        assert period.end - period.start == 30 * 86_400

    assert against_twins(act, world) == []


def test_stripe_refuses_as_stripe_does():
    def act(v1, _):
        for card in ("bad", "old"):
            with pytest.raises(stripe.CardError) as declined:
                v1.invoices.pay("late", {"payment_method": card})
            assert (declined.value.http_status, declined.value.code) == (402, "card_declined")
        for status, attempt in [
            (400, lambda: v1.invoices.pay("late", {"payment_method": "theirs"})),
            (400, lambda: v1.invoices.pay("late", {"payment_method": "none"})),
            (400, lambda: v1.invoices.pay("late", {"paid_out_of_band": True})),
            (400, lambda: v1.invoices.update("late", {"due_date": "soon"})),
            (400, lambda: v1.invoices.list({"customer": CUSTOMER, "limit": 101})),
            (400, lambda: v1.customers.update(CUSTOMER, {"metadata": {"paperless": "maybe"}})),
            (400, lambda: v1.customers.update(CUSTOMER, {"metadata": {"account_number": "1"}})),
            (404, lambda: v1.invoices.retrieve("none")),
            (404, lambda: v1.customers.retrieve("cus_none")),
            (404, lambda: v1.refunds.create({})),
        ]:
            with pytest.raises(stripe.InvalidRequestError) as refused:
                attempt()
            assert refused.value.http_status == status

    assert against_twins(act) == []


def test_a_retried_payment_is_made_once():
    def act(v1, _):
        def pay(bill_id, key):
            return v1.invoices.pay(bill_id, {"payment_method": "good"}, {"idempotency_key": key})

        for paid in (pay("late", "one"), pay("late", "one")):
            assert (paid.status, paid.amount_remaining) == ("paid", 0)
        with pytest.raises(stripe.IdempotencyError):
            pay("new", "one")
        with pytest.raises(stripe.InvalidRequestError, match="already paid"):
            pay("late", "two")

    assert [change.key for change in against_twins(act)] == ["late"]


def open_loan(loans, dollars, months):
    [client] = loans.get("/clients", params={"externalId": ACCOUNT}).json()["pageItems"]
    [product] = loans.get("/loanproducts").json()
    assert product["name"] == "Payment Arrangement"
    terms = {"clientId": client["id"], "productId": product["id"], "principal": dollars}
    terms |= {"numberOfRepayments": months, "submittedOnDate": TODAY, "locale": "en"}
    return f"/loans/{loans.post('/loans', json=terms).json()['loanId']}"


def test_own_tools_leave_the_rows_that_ours_do():
    ours = energy_world()
    ours.call("set_paperless_billing", {"enabled": True})
    ours.call("request_due_date_extension", {"bill_id": "new", "days": 5})
    ours.call("create_payment_arrangement", {"installments": 4})
    plan = ours.call("modify_payment_arrangement", {"amount_cents": 8010})["arrangement"]

    def act(v1, loans):
        v1.invoices.update("new", {"due_date": v1.invoices.retrieve("new").due_date + 5 * 86_400})
        loan = open_loan(loans, 300.03, 4)
        loans.post(f"{loan}?command=approve", json={"approvedOnDate": TODAY})
        disbursement = {"actualDisbursementDate": TODAY, "transactionAmount": 300.03}
        loans.post(f"{loan}?command=disburse", json=disbursement)
        for _ in range(2):
            repayment = {"transactionDate": TODAY, "transactionAmount": 80.1}
            url, key = f"{loan}/transactions?command=repayment", {"Idempotency-Key": "once"}
            assert loans.post(url, json=repayment, headers=key).is_success
        shown = loans.get(f"{loan}?associations=repaymentSchedule,transactions").json()
        assert (shown["status"]["active"], shown["summary"]["totalOutstanding"]) == (True, 219.93)
        assert [
            (round(p["totalDueForPeriod"] * 100), round(p["totalPaidForPeriod"] * 100))
            for p in shown["repaymentSchedule"]["periods"]
            if "principalDue" in p
        ] == [(due["amount_cents"], due["paid_cents"]) for due in plan["installments"]]
        new = {"paperless": "true", "last_extension_on": ago(0), "arrangement_id": str(shown["id"])}
        old = v1.customers.retrieve(CUSTOMER).metadata.to_dict()
        updated = v1.customers.update(CUSTOMER, {"metadata": old | new | {"note": "called"}})
        assert updated.metadata["note"] == "called"

    theirs = {change.table: change.after for change in against_twins(act)}
    expected = changed(ours)
    assert theirs.keys() == expected.keys()
    assert all(theirs[table].items() >= row.items() for table, row in expected.items())


def test_fineract_refuses_wrong_states_dates_and_tenants():
    def act(_, loans):
        wrong_tenant = {"Fineract-Platform-TenantId": "other"}
        assert loans.get("/loanproducts", headers=wrong_tenant).status_code == 400
        assert loans.get("/loanproducts", auth=None).status_code == 401
        assert loans.get("/clients", params={"externalId": "4821"}).json()["pageItems"] == []
        assert loans.get("/clients?limit=1").json()["pageItems"][0]["externalId"] == NEIGHBOUR
        assert loans.get("/loans/99").status_code == 404
        assert loans.post("/loans", content=b"{").status_code == 400
        loan = open_loan(loans, 100, 2)
        approve = (f"{loan}?command=approve", {"approvedOnDate": TODAY})
        disburse = (f"{loan}?command=disburse", {"actualDisbursementDate": TODAY})
        repay = f"{loan}/transactions?command=repayment"
        steps = [
            (400, *disburse),
            (200, *approve),
            (400, *approve),
            (400, repay, {"transactionDate": TODAY, "transactionAmount": 5}),
            (200, *disburse),
            (400, repay, {"transactionDate": "16 January 2026", "transactionAmount": 5}),
            (400, repay, {"transactionDate": TODAY, "transactionAmount": -5}),
        ]
        for status, url, body in steps:
            assert loans.post(url, json=body).status_code == status

    assert {change.table for change in against_twins(act)} == {"loans"}
