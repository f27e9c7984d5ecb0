"""Being on hold: the music and the announcements that a caller waits through."""

from functools import lru_cache

from vamos.call.caller_line import CallerLine
from vamos.language import clauses, normalise, sentences
from vamos.language.phone import is_announcement
from vamos.models.embeddings import local_reader


def is_on_hold(line: CallerLine, heard: str) -> bool:
    """Whether the last that came down the line was music, or an announcement to a queue."""
    return line.heard_music_last or _sorted(heard)[1]


def without_announcements(heard: str) -> str:
    """They answer nothing, and the caller must not take them for an answer."""
    return _sorted(heard)[0]


@lru_cache(maxsize=4096)
def _sorted(heard: str) -> tuple[str, bool]:
    """The other words, and whether the last sentence is an announcement."""
    text = normalise(heard)
    said = [text[start:end] for start, end in sentences(text)]
    announced = [all(is_announcement(local_reader(), c) for c in clauses(each)) for each in said]
    if not any(announced):
        return heard, False
    return " ".join(
        each for each, drop in zip(said, announced, strict=True) if not drop
    ), announced[-1]
