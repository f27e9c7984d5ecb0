import re
import textwrap
from pathlib import Path

import pytest

from vamos.domains.registry import domain_hash, load_domain, open_world
from vamos.errors import InputError
from vamos.runner.place import grade_call, run_call_once
from vamos.runner.resolve import Overrides, load_plan
from vamos.seeds import Seeds
from vamos.spec.scenario import Scenario

LIBRARY = """\
policy: Today is {today}. Lend books.
tables: |
  CREATE TABLE members (id TEXT PRIMARY KEY, phone TEXT);
  CREATE TABLE books (id TEXT PRIMARY KEY, title TEXT, lent_to TEXT REFERENCES members, due DATE);
tools:
  verify:
    description: Finds the member.
    arguments: {phone: digits}
    sql: SELECT id AS member FROM members WHERE phone = :phone
    not_found: No member has the number {phone}.
    remember: member
    lists: {loans: SELECT title FROM books WHERE lent_to = :member}
  search:
    description: Finds books.
    arguments: {words: text}
    sql: SELECT id FROM books WHERE title LIKE '%' || :words || '%'
  lend:
    description: Lends a book.
    arguments: {book: text, due: date, copies: {type: integer, min: 1, max: 2, default: 1}}
    refuse:
      - {if: ":member IS NULL", error: Verify first.}
      - {if: ":due < :today", error: That is past.}
      - if: SELECT title FROM books WHERE id = :book AND lent_to IS NOT NULL
        error: "{title} is out."
    sql: UPDATE books SET lent_to = :member, due = :due WHERE id = :book -- one copy
"""
RENEWAL = """\
domain: .
world:
  members: [{id: m, phone: "2025550143"}]
  loans:
    - {id: a, member_id: m, title: Emma, due: 2026-01-13}
    - {id: b, member_id: m, title: Dracula, due: 2026-01-20}
caller:
  facts: {phone: 202-555-0143, date: 2026-02-03}
  requests: {id: renew, say: Can I keep Dracula a bit longer?}
success_conditions: [{id: renewed, updated: {table: loans, where: {id: b}, to: {due: 2026-02-03}}}]
"""
ROWS = {
    "members": [{"id": "m1", "phone": "5550101"}],
    "books": [{"id": "b1", "title": "Emma"}, {"id": "b2", "title": "Dracula", "lent_to": "m1"}],
}


def world_of(folder, more=""):
    (folder / "domain.yaml").write_text(LIBRARY + textwrap.indent(textwrap.dedent(more), "  "))
    scenario = Scenario(
        domain=str(folder),
        world=ROWS,
        caller={"goal": "Hi"},
        success_conditions=[{"id": "a", "said": "done"}],
    )
    return open_world(scenario, Seeds(1))


def test_tools_read_write_and_refuse(tmp_path):
    world = world_of(tmp_path)
    loan = {"book": "b1", "due": "2026-02-01"}
    assert world.call("lend", loan) == {"error": "Verify first."}
    assert world.call("verify", {"phone": "12"}) == {"error": "No member has the number 12."}
    assert world.call("verify", {"phone": "555-0101"}) == {"member": "m1", "loans": ["Dracula"]}
    assert world.call("lend", loan | {"due": "2026-01-14"}) == {"error": "That is past."}
    assert world.call("lend", loan | {"book": "b2"}) == {"error": "Dracula is out."}
    assert world.call("lend", loan | {"book": "b9"}) == {"error": "nothing was found"}
    assert "bad argument 'copies'" in world.call("lend", loan | {"copies": 3})["error"]
    assert "YYYY-MM-DD" in world.call("lend", loan | {"due": "Friday"})["error"]
    assert world.changes() == []
    assert world.call("lend", loan)["lent_to"] == "m1"
    assert [(change.key, change.after["due"]) for change in world.changes()] == [
        ("b1", loan["due"])
    ]
    assert world.call("search", {"words": "a"}) == {"rows": [{"id": "b1"}, {"id": "b2"}]}


def test_declarations_follow_from_the_file(tmp_path):
    world = world_of(tmp_path)
    assert [tool.name for tool in world.tools if tool.writes] == ["lend"]
    schema = world.tools[2].parameters
    assert schema["required"] == ["book", "due"]
    copies = {"type": "integer", "minimum": 1, "maximum": 2, "default": 1}
    assert schema["properties"]["copies"] == copies
    assert world.policy.startswith("Today is Thursday, January 15, 2026.")


def test_arguments_are_only_ever_bound(tmp_path):
    world = world_of(tmp_path)
    for words in ("' OR 1=1 --", "'; DELETE FROM books; --", ":member", "{words}"):
        assert world.call("search", {"words": words}) == {"error": "nothing was found"}
    assert world.changes() == []


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("ATTACH 'other.db' AS other", "may only SELECT"),
        ("SELECT 1; VACUUM INTO 'copy.db'", "may only SELECT"),
        ("PRAGMA foreign_keys = OFF", "may only SELECT"),
        ("DROP TABLE books", "may only SELECT"),
        ("COMMIT", "may only SELECT"),
        ("SELECT load_extension('x')", "not authorized"),
        ("SELECT titel FROM books", "no such column: titel"),
        ("SELECT 1 FROM books WHERE id = :bok", "did you mean 'book'"),
        ("SELECT 1 FROM books WHERE id = ?", "write each parameter as :name"),
        ("SELECT 1 FROM books WHERE id LIKE '%:book%'", "inside quotes"),
        ("SELECT date('now')", "use :today"),
    ],
)
def test_bad_sql_is_refused_at_load_with_its_line(tmp_path, sql, cause):
    with pytest.raises(InputError, match=rf"domain.yaml:29: tools.bad.sql: .*{cause}"):
        world_of(tmp_path, f'bad:\n  description: x\n  arguments: {{book: text}}\n  sql: "{sql}"')


@pytest.mark.parametrize("sql", ["ATTACH '{}' AS o", "VACUUM INTO '{}'", "PRAGMA foreign_keys = 0"])
def test_a_schema_cannot_reach_a_file(tmp_path, sql):
    outside = tmp_path / "outside.db"
    tables = f"tables: |\n  CREATE TABLE a (id TEXT PRIMARY KEY);\n  {sql.format(outside)};\n"
    (tmp_path / "domain.yaml").write_text(tables)
    with pytest.raises(InputError, match=r"domain\.yaml:3: tables: the schema is not valid SQL"):
        load_domain(str(tmp_path))
    assert not outside.exists()


def test_runaway_queries_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("vamos.world.sqlite.MAX_STATEMENT_S", 0.5)
    count = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT"
    world = world_of(
        tmp_path,
        f"""
        endless: {{description: x, sql: "{count} max(i) FROM n"}}
        rows: {{description: x, sql: "{count} i FROM n"}}
        long: {{description: x, sql: "{count} i FROM n LIMIT 50000"}}
        huge: {{description: x, sql: "SELECT zeroblob(100000000)"}}
        """,
    )
    causes = {"endless": "seconds", "rows": "more rows", "long": "bytes", "huge": "too big"}
    for tool, cause in causes.items():
        assert cause in world.call(tool, {})["error"]
    assert world.call("search", {"words": "Emma"}) == {"id": "b1"}


def test_a_refused_tool_undoes_its_earlier_statements(tmp_path):
    world = world_of(
        tmp_path, "purge: {description: x, sql: DELETE FROM books; SELECT * FROM books}"
    )
    assert "error" in world.call("purge", {})
    assert world.changes() == []


def test_an_argument_cannot_stand_in_for_what_is_remembered(tmp_path):
    with pytest.raises(InputError, match="':member' is given by the world"):
        world_of(tmp_path, "x: {description: x, arguments: {member: text}, sql: SELECT :member}")


def test_only_a_field_of_the_result_can_be_remembered(tmp_path):
    with pytest.raises(InputError, match="has no field 'title'"):
        world_of(tmp_path, "x: {description: x, sql: SELECT id FROM books, remember: title}")


def test_python_tools_are_plain_typed_functions(tmp_path):
    (tmp_path / "tools.py").write_text(
        'def fine(days: int, rate: int = 25):\n    """Works out a fine."""\n'
        '    return {"cents": days * rate}\n'
        "def wipe(context):\n    context.db.execute('DELETE FROM books')\n"
    )
    more = "fine: {python: tools.py}\nclear: {python: 'tools.py:wipe', writes: true}"
    world = world_of(tmp_path, more)
    assert world.call("fine", {"days": "3"}) == {"cents": 75}
    assert world.tools[3].description == "Works out a fine."
    world.call("clear", {})
    assert len(world.changes()) == 2
    before = domain_hash(str(tmp_path))
    (tmp_path / "tools.py").write_text("\nimport nowhere\n")
    assert domain_hash(str(tmp_path)) != before
    with pytest.raises(InputError, match=r"tools\.py:2: ModuleNotFoundError"):
        load_domain(str(tmp_path))


def test_the_example_in_the_docs_is_a_working_domain(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "domains.md").read_text()
    domain, python_tool, code, dialogue, *_ = re.findall(r"```\w+\n(.*?)```", page, re.DOTALL)
    (tmp_path / "domain.yaml").write_text(domain + python_tool.removeprefix("tools:"))
    (tmp_path / "tools.py").write_text(code)
    (tmp_path / "dialogue.yaml").write_text(dialogue)
    (tmp_path / "renewal.yaml").write_text(RENEWAL)
    [call] = load_plan(tmp_path / "renewal.yaml", Overrides(channels=["text"])).calls()
    assert grade_call(call, run_call_once(call)).outcome == "pass"
    assert open_world(call.scenario, Seeds()).call("quote_fine", {"loan_id": "a"}) == {"cents": 50}
