"""What the servers share."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import date
from typing import NoReturn

from starlette.responses import JSONResponse
from starlette.routing import BaseRoute, Route, Router

from vamos.call.agent_line import AgentLine
from vamos.call.clock import RealtimeClock
from vamos.call.playout import Playout
from vamos.call.timing import Signal
from vamos.call.toolbox import Toolbox
from vamos.record.log import Log
from vamos.seeds import Seeds
from vamos.spec.tool_faults import ToolFault
from vamos.world.gateway.server import listen, serving
from vamos.world.protocol import World

Tell = Callable[[str], None]
"""Shows the user one line."""


class LoneLine(AgentLine):
    """The agent's end of a line that has no call loop, on a clock that is already running."""

    def __init__(
        self, world: World, today: date | None, log: Log, faults: Sequence[ToolFault] = ()
    ) -> None:
        clock = RealtimeClock()
        clock.start()
        changed = Signal(clock)
        self.playout = Playout(clock, changed, lambda playback: None)
        toolbox = Toolbox(world, faults, clock, log, changed)
        super().__init__(
            clock, log, self.playout, toolbox, Seeds(), audio=True, today=today, asr_error_rate=0
        )


async def serve_routes(
    routes: Sequence[BaseRoute], host: str, port: int, ready: Callable[[], None]
) -> NoReturn:
    """Adds `/health`, and serves until it is cancelled."""
    health = Route("/health", JSONResponse({"status": "ok"}))
    with listen(host, port) as listener:
        async with serving(Router([*routes, health]), listener):
            ready()
            while True:
                await asyncio.Future()
