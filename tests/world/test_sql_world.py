"""The world machinery, on a small shop."""

from datetime import date
from typing import Annotated

import jsonschema
import pytest
from pydantic import Field

from vamos.errors import InputError
from vamos.seeds import Seeds
from vamos.world.database import Refusal, insert
from vamos.world.domain import Domain
from vamos.world.protocol import Change
from vamos.world.sql_world import SqlWorld
from vamos.world.sqlite import SqliteDatabase
from vamos.world.tools import tool

SCHEMA = """
CREATE TABLE items (code TEXT PRIMARY KEY, stock INTEGER NOT NULL CHECK (stock >= 0),
                    price NUMERIC(6, 2), fragile BOOLEAN, since DATE, touched_at TEXT);
CREATE TABLE orders (id TEXT, item TEXT REFERENCES items (code), PRIMARY KEY (item, id));
"""


@tool(writes=True)
def order(context, code: Annotated[str, "The item."], count: Annotated[int, Field(ge=1)] = 1):
    """Orders
    an item."""
    order_id = context.new_id("o_")
    insert(context.db, "orders", {"id": order_id, "item": code})
    context.db.execute("UPDATE items SET stock = stock - :n WHERE code = :c", n=count, c=code)
    if count == 2:
        raise Refusal("never in pairs")
    return {"id": order_id, "on": context.today}


@tool()
def remember(context, json: str):
    """Its argument has a name that pydantic reserves."""
    context.session.setdefault("heard", []).append(json)
    return context.session["heard"]


def shop(rows=None, seed=1, schema=SCHEMA):
    domain = Domain("shop", "It is {today}.", schema, [order, remember], {"items.touched_at"})
    rows = {"items": [{"code": "7", "stock": 5}]} if rows is None else rows
    return SqlWorld(domain, SqliteDatabase(schema), rows, date(2026, 3, 3), Seeds(seed))


def test_a_signature_becomes_a_declaration():
    info = shop().tools[0]
    jsonschema.Draft202012Validator.check_schema(info.parameters)
    assert (info.name, info.description, info.writes) == ("order", "Orders an item.", True)
    assert info.parameters["required"] == ["code"]
    assert info.parameters["properties"] == {
        "code": {"type": "string", "description": "The item."},
        "count": {"type": "integer", "minimum": 1, "default": 1},
    }


def test_the_policy_names_the_day():
    assert shop().policy == "It is Tuesday, March 3, 2026."


def test_arguments_convert_and_each_change_is_reported_once():
    world = shop()
    result = world.call("order", {"code": 7, "count": "3"})
    item, placed = world.changes()
    assert result["on"] == "2026-03-03"
    assert (item.key, item.before["stock"], item.after["stock"]) == ("7", 5, 2)
    assert placed == Change("orders", f"7/{result['id']}", None, {"id": result["id"], "item": "7"})
    assert world.changes() == []


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"code": "7", "count": 2}, "never in pairs"),
        ({"code": "7", "count": 6}, "CHECK constraint"),
        ({"code": "8"}, "FOREIGN KEY"),
        ({"code": "7", "count": 10**30}, "too large"),
        ({"code": "7", "count": 0}, "bad argument 'count'"),
        ({"code": "7", "count": 1.5}, "bad argument 'count'"),
        ({"code": "\ud800"}, "code"),
        ({"code": None}, "bad argument 'code'"),
        ({}, "'code' is missing"),
        ({"code": "7", "cont": 1}, "did you mean 'count'"),
    ],
)
def test_a_refusal_is_an_error_and_changes_nothing(arguments, cause):
    world = shop()
    assert cause in world.call("order", arguments)["error"]
    assert world.changes() == []
    assert "error" not in world.call("order", {"code": "7"})


def test_an_unknown_tool_is_an_error():
    assert "did you mean 'order'" in shop().call("ordr", {})["error"]


def test_ids_follow_the_seed():
    first, again, other = (shop(seed=seed).call("order", {"code": "7"}) for seed in (1, 1, 2))
    assert first == again != other


def test_a_session_lasts_one_call():
    world = shop()
    world.call("remember", {"json": "a"})
    assert world.call("remember", {"json": "b"}) == ["a", "b"]
    assert shop().call("remember", {"json": "c"}) == ["c"]


def test_the_diff_is_blind_to_order_and_timestamps_but_sees_outside_writes():
    world = shop({"items": [{"code": "a", "stock": 1}, {"code": "b", "stock": 2}]})
    run = world.context.db.execute
    run("DELETE FROM items WHERE code = 'a'")
    run("INSERT INTO items (code, stock, touched_at) VALUES ('a', 1, 'just now')")
    assert world.changes() == []
    run("DELETE FROM items WHERE code = 'b'")
    [gone] = world.changes()
    assert (gone.key, gone.after) == ("b", None)
    assert "touched_at" not in gone.before


def test_rows_take_their_columns_types_and_tables_fill_in_the_schemas_order():
    item = {"code": "02134", "stock": "5", "price": "2.50", "fragile": "no", "since": "2026-01-02"}
    world = shop({"orders": [{"id": 1, "item": "02134"}], "items": [item]})
    [row] = world.context.db.execute("SELECT code, stock, price, fragile, since FROM items")
    assert row == item | {"stock": 5, "price": 2.5, "fragile": False}
    assert row["fragile"] is False


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ({"item": []}, "no table 'item'; did you mean 'items'"),
        ({"items": [{"code": "a", "stok": 1}]}, "items, row 1: .*did you mean 'stock'"),
        ({"items": [{"code": "a", "stock": "many"}]}, "'stock' should be a whole number"),
        ({"items": [{"code": "a", "stock": 1, "since": "3 May"}]}, "'since' should be a date"),
        ({"items": [{"code": "a", "stock": 1, "since": 0}]}, "'since' should be a date"),
        ({"items": [{"code": ["a"], "stock": 1}]}, "'code' should be text"),
        ({"items": [{"code": "a"}]}, "NOT NULL .*stock"),
        ({"items": [{}]}, "NOT NULL"),
        ({"items": [{"code": "a", "stock": 1}] * 2}, "row 2: UNIQUE"),
        ({"orders": [{"id": "1", "item": "a"}]}, "orders, row 1: FOREIGN KEY"),
    ],
)
def test_bad_rows_are_named(rows, message):
    with pytest.raises(InputError, match=message):
        shop(rows)


@pytest.mark.parametrize(
    ("schema", "message"),
    [("CREATE TABLE notes (text TEXT)", "needs a primary key"), ("CREATE TABL x", "not valid SQL")],
)
def test_a_bad_schema_is_named(schema, message):
    with pytest.raises(InputError, match=message):
        shop({}, schema=schema)
