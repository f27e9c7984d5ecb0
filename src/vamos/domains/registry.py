"""Finds a domain by name or path, and opens a scenario's world in it."""

import hashlib
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from vamos.domains.tau2 import is_bridged
from vamos.errors import CannotRun, InputError, did_you_mean
from vamos.seeds import Seeds
from vamos.spec.catalog import SUITES
from vamos.spec.scenario import Scenario
from vamos.world.database import Database
from vamos.world.domain import Domain
from vamos.world.protocol import World
from vamos.world.sql_world import SqlWorld
from vamos.world.sqlite import SqliteDatabase

if TYPE_CHECKING:
    from vamos.world.gateway.protocols import Twin

IN_PYTHON = ("cards", "energy")
"""Each is a package here whose `domain` module holds a `DOMAIN`."""
FILE_NAME = "domain.yaml"

REVISIONS = {
    "appointments": "b207f2aec8d9c975",
    "cards": "7e2d55a20359e615",
    "disputes": "fc92000e8fa06b29",
    "energy": "35370abb6cda7047",
    "restaurant": "1a27bd5b070139ba",
    "troubleshooting": "b5b85af1ec27e0bb",
}
"""The revision that a run records for each built-in domain.

It is an arbitrary string.

Change one when its policy, tables or tools change so much that old and new calls must not share a
run. `--resume` then refuses older folders. Other edits to a domain leave its revision alone.
"""


def builtin_domains() -> list[str]:
    declared = (path.parents[1].name for path in SUITES.glob(f"*/domain/{FILE_NAME}"))
    return sorted({*IN_PYTHON, *declared})


def domain_file(name: str) -> Path | None:
    """The file that declares the domain; None for one in Python. A path must be absolute."""
    if name in IN_PYTHON or is_bridged(name):
        return None
    path = Path(name)
    if not path.is_absolute():
        if (file := SUITES / name / "domain" / FILE_NAME).is_file():
            return file
        raise InputError(f"there is no domain '{name}'{did_you_mean(name, builtin_domains())}")
    for file in (path, path / FILE_NAME, path / "domain.yml"):
        if file.is_file():
            return file
    raise InputError(f"there is no domain at {path}: expected a folder with a {FILE_NAME}")


def load_domain(name: str) -> Domain:
    if file := domain_file(name):
        stats = (path.stat() for path in file.parent.iterdir() if path.is_file())
        return _declared(name, file, frozenset((s.st_mtime_ns, s.st_size) for s in stats))
    domain: Domain = import_module(f"vamos.domains.{name}.domain").DOMAIN
    return domain


def domain_sources(name: str) -> list[Path]:
    """The files that hold the tables, tools and policy of a YAML or tau2 domain."""
    if is_bridged(name):
        from vamos.domains.tau2.checkout import sources

        return sources(name)
    from vamos.domains.declared.load import DomainFile

    file = domain_file(name)
    assert file, f"the domain {name} needs an entry in REVISIONS"
    return DomainFile(file).files


def domain_hash(name: str) -> str:
    """A built-in domain's revision, or a hash of any other's sources, wherever they lie."""
    if name in REVISIONS:
        return REVISIONS[name]
    digest = hashlib.sha256()
    for path in domain_sources(name):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n") + b"\0")
    return digest.hexdigest()[:16]


def open_world(scenario: Scenario, seeds: Seeds, postgres_dsn: str | None = None) -> World:
    """A fresh world with the scenario's rows; without a domain it has no tables and no tools."""
    if is_bridged(scenario.domain):
        from vamos.domains.tau2.world import Tau2World

        return Tau2World(scenario)
    domain = load_domain(scenario.domain) if scenario.domain else Domain("none")
    database = _database(domain.schema, postgres_dsn if scenario.domain else None)
    return SqlWorld(domain, database, scenario.world, scenario.today, seeds, scenario.mocks)


def twins_of(world: World) -> "list[Twin]":
    if isinstance(world, SqlWorld) and world.domain.twins:
        return world.domain.twins(world.context)
    return []


def _database(schema: str, postgres_dsn: str | None) -> Database:
    if postgres_dsn is None:
        return SqliteDatabase(schema)
    try:
        from vamos.world.postgres import PostgresDatabase
    except ImportError:
        raise CannotRun("PostgreSQL worlds need the extra: vamos-bench[postgres]") from None
    return PostgresDatabase(schema, postgres_dsn)


@lru_cache(maxsize=32)
def _declared(name: str, file: Path, version: object) -> Domain:
    """`version` makes an edited domain load again."""
    from vamos.domains.declared.load import DomainFile

    return DomainFile(file).build(Path(name).name)
