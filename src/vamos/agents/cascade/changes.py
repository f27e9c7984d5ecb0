"""How the parts of a cascade wait for one another."""

from collections.abc import Callable

from vamos.call.timing import Signal


class Changes(Signal):
    """Notified by each part whenever anything that the others can see has changed."""

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            await self.wait()
