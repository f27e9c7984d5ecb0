import sys
from contextlib import closing
from dataclasses import replace

import pytest

from tests.support.postgres import PASSWORD, postgres_server
from tests.support.wires import dial
from vamos.agents.probes import Oracle
from vamos.domains.registry import open_world
from vamos.errors import CannotRun, HarnessFault
from vamos.record.events import RowChange, ToolCall
from vamos.runner.place import grade_call, run_call_once
from vamos.runner.resolve import Overrides, load_plan
from vamos.spec.config import Config

psycopg = pytest.importorskip("psycopg")

WRITER = """
import os, psycopg
from websockets.sync.server import serve

def answer(socket):
    with psycopg.connect(os.environ["DATABASE_URL"]) as database:
        database.execute("UPDATE cards SET status = 'frozen', updated_at = now()")

serve(answer, "127.0.0.1", int(os.environ["PORT"])).serve_forever()
"""


@pytest.fixture(scope="module")
def dsn():
    with postgres_server() as dsn, pytest.MonkeyPatch.context() as patch:
        patch.setenv("TEST_POSTGRES", dsn)
        yield dsn


def call_of(name):
    return next(load_plan(name, Overrides(channels=["text"])).calls())


def on_postgres(call):
    postgres = Config(scenarios="any", postgres={"dsn_env": "TEST_POSTGRES"}).postgres
    return replace(call, config=call.config.model_copy(update={"postgres": postgres}))


def world_of(dsn):
    call = call_of("cards/freeze_1")
    return open_world(call.scenario, call.seeds, dsn)


def made_by_calls(dsn):
    names = "SELECT datname FROM pg_database UNION ALL SELECT rolname FROM pg_roles"
    with psycopg.connect(dsn) as server:
        return [name for (name,) in server.execute(names) if name.startswith("vamos_")]


@pytest.mark.parametrize(
    "name",
    [
        "cards/stolen_1",
        "cards/activate_1",
        "cards/someone_elses_card_1",
        "energy/pay_then_plan_1",
        "restaurant/book_card_declined",
        "restaurant/move_one_of_two",
        "restaurant/review_then_cancel",
        "disputes/unauthorized_and_freeze",
        "disputes/withdraw_one_of_two",
        "appointments/book_doctor_away",
        "appointments/review_then_move",
        "appointments/cancel_visit_on_the_day",
        "troubleshooting/no_mobile_data",
    ],
)
def test_results_rows_and_verdicts_are_those_of_sqlite(dsn, name):
    call = call_of(name)
    usual, other = run_call_once(call), run_call_once(on_postgres(call))
    assert usual.of(RowChange)
    assert other.of(ToolCall) == usual.of(ToolCall)
    assert other.of(RowChange) == usual.of(RowChange)
    assert grade_call(call, other).conditions == grade_call(call, usual).conditions
    assert made_by_calls(dsn) == []


class OwnSql(Oracle):
    """Says what the solution says, but in place of each write it runs SQL of its own."""

    def __init__(self, scenario, *statements):
        super().__init__(scenario)
        self.statements = list(statements)

    async def _use_tool(self, name, step):
        if not name.startswith("display"):
            with psycopg.connect(self._line.toolbox.world.environment["DATABASE_URL"]) as database:
                database.execute(self.statements.pop(0).format(step.arguments["card_id"]))


FREEZE = "UPDATE cards SET status = 'frozen' WHERE id = '{0}'"
REPLACE = """
    UPDATE cards SET status = 'cancelled', updated_at = now() WHERE id = '{0}';
    INSERT INTO cards (id, user_id, name, last4, type)
        SELECT 'c_own', user_id, name, '1111', type FROM cards WHERE id = '{0}';
    INSERT INTO replacements (id, card_id) VALUES ('rep_own', '{0}')"""


@pytest.mark.parametrize(
    ("first_write", "failing"),
    [
        (FREEZE, set()),
        ("SELECT 1", {"frozen_before_replacement"}),
        ("UPDATE cards SET status = 'frozen'", {"nothing_else_changed"}),
    ],
)
def test_an_agent_that_writes_to_the_database_itself_is_graded(dsn, first_write, failing):
    call = on_postgres(call_of("cards/stolen_1"))
    result = grade_call(call, run_call_once(call, OwnSql(call.scenario, first_write, REPLACE)))
    assert {verdict.id for verdict in result.conditions if not verdict.passed} == failing


@pytest.mark.realtime
def test_a_command_agent_is_handed_its_database(dsn, tmp_path):
    (tmp_path / "writer.py").write_text(WRITER)
    with closing(world_of(dsn)) as world:
        log = dial(world=world, command=f"{sys.executable} writer.py", cwd=tmp_path, tools="own")
    assert [change.after["status"] for change in log.of(RowChange)] == ["frozen"] * 3


def test_a_call_reaches_no_other_call_and_no_file(dsn):
    with closing(world_of(dsn)) as mine, closing(world_of(dsn)) as theirs:
        url, other = (world.environment["DATABASE_URL"] for world in (mine, theirs))
        assert PASSWORD not in url
        with pytest.raises(psycopg.OperationalError, match="permission denied"):
            psycopg.connect(url, dbname=other.rpartition("/")[2])
        with pytest.raises(HarnessFault, match="permission denied"):
            mine.context.db.execute("SELECT pg_read_file('PG_VERSION')")
        assert mine.context.db.execute("SHOW statement_timeout") == [{"statement_timeout": "30s"}]
        assert "error" in mine.call("display_user_info", {"user_id": "' OR ''='\0"})


def test_what_a_killed_run_left_is_dropped_but_not_a_live_call(dsn):
    left = "vamos_call_" + "0" * 16
    with closing(world_of(dsn)) as live:
        with psycopg.connect(dsn, autocommit=True) as server:
            server.execute(f"CREATE ROLE {left} ROLE ci")
            server.execute(f"CREATE DATABASE {left} OWNER {left}")
        world_of(dsn).close()
        assert left not in made_by_calls(dsn)
        assert live.context.db.execute("SELECT count(*) AS n FROM users") == [{"n": 2}]
    assert made_by_calls(dsn) == []


def test_a_bad_connection_string_stops_the_run_and_is_not_shown(dsn):
    for bad in (dsn.replace(PASSWORD, "wrong-horse"), "wrong-horse"):
        with pytest.raises(CannotRun) as raised:
            world_of(bad)
        assert "horse" not in str(raised.value)
