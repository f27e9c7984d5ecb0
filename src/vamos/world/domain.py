"""A domain: one business's tables, tools and policy."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from vamos.record.log import Log
from vamos.world.protocol import ToolInfo, WorldCheck
from vamos.world.tools import Context, Tool

if TYPE_CHECKING:  # it imports the web server, which most calls never need
    from vamos.world.gateway.protocols import Twin


@dataclass(frozen=True)
class Domain:
    name: str
    policy: str = ""
    """What the agent is told. `{today}` in it stands for the scenario's date."""
    schema: str = ""
    """`CREATE TABLE` statements. Every table needs a primary key."""
    tools: Sequence[Tool] = ()
    timestamps: frozenset[str] = frozenset()
    """Columns that the row diff leaves out, each as `table.column`."""
    checks: Callable[[Log], list[WorldCheck]] | None = None
    """Its own verdicts on a call, for conditions that say `world: true`."""
    twins: "Callable[[Context], list[Twin]] | None" = None
    """Simulations of vendors' APIs over a call's rows, for agents that have their own tools."""
    vocabulary: Sequence[str] = ()
    """Its own words, such as product names, for the harness's STT to expect."""
    declared: Sequence[ToolInfo] = ()
    """Tools with no implementation, which a scenario's mocks answer."""
