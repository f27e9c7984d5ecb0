"""A transcript as people write one, with "Agent:" or "Caller:" in front of each turn."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from vamos.errors import InputError
from vamos.ingest.formats.common import Json, role_of, seconds, speech

_TIME = r"(?:\d{4}-\d\d-\d\d[T ])?\d+:\d\d(?::\d\d)?(?:[.,]\d+)?Z?"
_TURN = re.compile(
    rf"""[-*>#\s]{{0,8}} (?:\d+[.)]\s)?
    (?:[\[(]?(?P<before>{_TIME})[\])]?[-\s]{{0,4}})? [*\[]{{0,2}}
    (?P<speaker>[^\W\d_]+(?:[ _][^\W\d_]+){{0,2}}?(?:[ ]\d)?)
    (?:[ ]?[\[(](?:(?P<after>{_TIME})|[^\])]{{1,40}})[\])])? [*]{{0,2}}
    (?P<separator>\]?[ ]*[:\uff1a] | [ ]*[\t|>=;\]] | [ ]+[-\u2013\u2014]+[ ] | [ ]*$)
    [*]{{0,2}} (?P<words>.*)""",
    re.VERBOSE,
)
_NEW_CALL = re.compile(
    r"[#=*\-\s]{0,20}(?:call|conversation|transcript)(?: id)?[ #:]{1,4}"
    r"((?=\S*\d)[\w.-]{1,80})[:#=*\-\s]*",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=*_]{3,}")
_OTHER_PARTIES = ("supervisor", "manager", "action", "speaker")


def calls_in(text: str, path: Path, first_line: int = 1) -> Iterator[tuple[int, Json]]:
    """Each call with its first line. A heading such as "Call 12", or a rule, begins another."""
    name, lines = None, list[tuple[int, str]]()
    for number, line in enumerate(text.split("\n"), first_line):
        heading = _NEW_CALL.fullmatch(line)
        if (heading or _RULE.fullmatch(line.strip())) and _has_both_sides(lines):
            yield _call(name, lines, path)
            name, lines = None, []
        if heading:
            name = heading[1]
        elif line.strip() and not _RULE.fullmatch(line.strip()):
            lines.append((number, line.rstrip()))
    if any(map(_role, (line for _, line in lines))):
        yield _call(name, lines, path)


def _role(line: str) -> str | None:
    return role_of(turn["speaker"]) if (turn := _TURN.fullmatch(line)) else None


def _has_both_sides(lines: list[tuple[int, str]]) -> bool:
    return {"user", "assistant"} <= {_role(line) for _, line in lines}


def _call(name: str | None, lines: list[tuple[int, str]], path: Path) -> tuple[int, Json]:
    messages: list[Json] = []
    labels, both_sides = Counter[str](), _has_both_sides(lines)
    for number, line in lines:
        turn, role = _TURN.fullmatch(line), _role(line)
        if role == "tool":
            raise InputError(f"{path}:{number}: tool calls cannot be read from text; export JSON")
        if turn and role:
            start = seconds(turn["before"] or turn["after"])
            messages.append(speech(role, turn["words"].strip(), start))
            continue
        if turn and turn["words"] and ":" in turn["separator"] and not line[0].isspace():
            labels[label := turn["speaker"].lower()] += 1
            speaks = labels[label] > 1 or label.startswith(_OTHER_PARTIES) or not both_sides
            if speaks and (messages or labels[label] > 1) and line[0] not in "-*":
                raise InputError(
                    f"{path}:{number}: '{turn['speaker']}' is not a known speaker; write 'Agent' "
                    "or 'Caller', or indent the line if it goes on with the turn above"
                )
        if messages:  # anything before the first turn is a title
            messages[-1]["content"] += f"\n{line.strip()}"
    return lines[0][0], {"id": name, "messages": messages, "words_only": True}
