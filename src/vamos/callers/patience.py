"""How much more a caller will put up with."""

_TOLERATED_DELAY_S = 3.0
_DELAY_S_PER_SETBACK = 10.0


class Patience:
    def __init__(self, setbacks: float) -> None:
        self._full = self._left = setbacks

    def repeated(self) -> None:
        self._left -= 1

    def ignored(self) -> None:
        """A silence so long that the caller had to check in."""
        self._left -= 1.5

    def waited(self, seconds: float) -> None:
        self._left -= max(0.0, seconds - _TOLERATED_DELAY_S) / _DELAY_S_PER_SETBACK

    @property
    def thin(self) -> bool:
        return self._left <= self._full / 2

    @property
    def spent(self) -> bool:
        return self._left <= 0
