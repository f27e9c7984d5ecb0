"""Finds a domain by name or path, and opens a scenario's world in it."""

import hashlib
from functools import lru_cache
from importlib import import_module
from pathlib import Path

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

IN_PYTHON = ("cards", "energy")
"""Each is a package here whose `domain` module holds a `DOMAIN`."""
FILE_NAME = "domain.yaml"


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
    """The files that hold the domain's tables, tools and policy."""
    if is_bridged(name):
        from vamos.domains.tau2.checkout import sources

        return sources(name)
    if file := domain_file(name):
        from vamos.domains.declared.load import DomainFile

        return DomainFile(file).files
    package = Path(__file__).with_name(name)
    parts = sorted([*package.glob("*"), *package.glob("tools/*")])
    return [path for path in parts if path.suffix in (".py", ".sql", ".md")]


def domain_hash(name: str) -> str:
    """Changes with the domain's sources, but not with where they lie."""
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
    return SqlWorld(domain, database, scenario.world, scenario.today, seeds)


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
