"""How the parts of a cascade wait for one another."""

from collections.abc import Callable

from vamos.call.timing import Signal


class Changes(Signal):
    """Each part notifies this whenever it changes any state that the others can see."""

    async def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            await self.wait()
