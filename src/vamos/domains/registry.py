"""Finds a domain by name, and opens a scenario's world in it."""

from importlib import import_module

from vamos.errors import InputError, did_you_mean
from vamos.seeds import Seeds
from vamos.spec.scenario import Scenario
from vamos.world.domain import Domain
from vamos.world.protocol import World
from vamos.world.sql_world import SqlWorld
from vamos.world.sqlite import SqliteDatabase

BUILT_IN = ("energy",)
"""Each is a package here whose `domain` module holds a `DOMAIN`."""


def load_domain(name: str) -> Domain:
    if name not in BUILT_IN:
        raise InputError(f"there is no domain '{name}'{did_you_mean(name, BUILT_IN)}")
    domain: Domain = import_module(f"vamos.domains.{name}.domain").DOMAIN
    return domain


def open_world(scenario: Scenario, seeds: Seeds) -> World:
    """A fresh world with the scenario's rows; without a domain it has no tables and no tools."""
    domain = load_domain(scenario.domain) if scenario.domain else Domain("none")
    return SqlWorld(domain, SqliteDatabase(domain.schema), scenario.world, scenario.today, seeds)
