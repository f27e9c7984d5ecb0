"""A hand-sized energy account, for tests of anything that acts on one."""

from datetime import date, timedelta

from vamos.domains.registry import load_domain
from vamos.seeds import Seeds
from vamos.world.sql_world import SqlWorld
from vamos.world.sqlite import SqliteDatabase

TODAY = date(2026, 1, 15)
ACCOUNT, NEIGHBOUR = "4821-39070", "1111-22222"
IDENTITY = {"account_number": ACCOUNT, "name_on_account": "Maria Lopez", "second_factor": "02134"}


def ago(days):
    return (TODAY - timedelta(days)).isoformat()


def bill(name, cents, overdue_days, **columns):
    """An open bill; it is not yet due where `overdue_days` is negative."""
    dates = {"issued_on": ago(overdue_days + 22), "due_on": ago(overdue_days)}
    usage = {"kwh": 800, "rate": 11.2, "cents": cents}
    return {"id": name, "account": ACCOUNT, "status": "open"} | dates | usage | columns


def energy_world(bills=None, *, today=TODAY, verified=True, rows=None, **customer):
    maria = {"account": ACCOUNT, "name": "Maria Lopez", "postal_code": "02134"}
    card = {"account": ACCOUNT, "brand": "Visa"}
    meter = {"meter_number": "EL-1", "first_read": 1000, "started_on": "2020-01-01"}
    tables = {
        "customers": [
            maria | {"email": "maria@example.com"} | customer,
            {"account": NEIGHBOUR, "name": "Sam Hill", "postal_code": "17603"},
        ],
        "premises": [{"id": "p", "account": ACCOUNT, "service_address": "1 Elm, 19104"} | meter],
        "cards": [
            card | {"id": "good", "last4": "4242"},
            card | {"id": "bad", "last4": "0002", "declines": True},
            card | {"id": "old", "last4": "1881", "exp_year": 2025},
            card | {"id": "theirs", "last4": "7777", "account": NEIGHBOUR},
        ],
        "bills": [
            *(bills or [bill("new", 21400, -10), bill("late", 30003, 20)]),
            bill("theirs", 5000, -3, account=NEIGHBOUR),
        ],
    }
    domain = load_domain("energy")
    world = SqlWorld(domain, SqliteDatabase(domain.schema), tables | (rows or {}), today, Seeds(1))
    if verified:
        assert world.call("verify_caller", IDENTITY) == {"verified": True}
    return world


def changed(world):
    """The new values of whatever changed, by table."""
    return {
        change.table: {k: v for k, v in change.after.items() if (change.before or {}).get(k) != v}
        for change in world.changes()
    }
