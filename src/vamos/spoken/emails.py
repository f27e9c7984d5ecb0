"""E-mail addresses: typed, said with "at" and "dot", or spelled letter by letter."""

import re
from collections.abc import Iterator

from vamos.spoken import numbers
from vamos.spoken.figure import Match, Reading
from vamos.spoken.tokens import Tokens, wordset

MARKS = {"dot": ".", "period": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+"}
ADDRESS = re.compile(r"[a-z0-9_][a-z0-9._%+'-]{0,63}@(?:[a-z0-9][a-z0-9-]{0,62}\.){1,6}[a-z]{2,24}")
ENDINGS = wordset("com org net edu gov io co us uk ca de fr au info biz me ai dev app test example")
NOT_IN_A_NAME = wordset(
    """address again an and are as at be by can confirm confirming correct email emailed file for
    from got has have her him his i'll i've in is it it's me my new no now of okay ok on online or
    our page please portal reach read said say send sent site so sorry spelled sure that that's the
    them then there this to uh um us use using was website we will with yeah yes you your mean
    meant not isn't than actually maybe either back right"""
)
_PROVIDERS = wordset("gmail yahoo outlook hotmail aol icloud example")
_CUES = wordset("email mail address send sent paperless bills confirmation receipt")
_LEAD_INS = wordset("to is as it's that's")
_NEXT_SENTENCE = re.compile(r"(?<=\.(?:com|org|net|edu|gov))\.[A-Z][a-z]")
_LONGEST = 140  # tokens in either half of an address


def find_emails(tokens: Tokens) -> Iterator[tuple[int, Match]]:
    """Each address with the index of its first token."""
    floor = 0
    for at, word in enumerate(tokens.words):
        if word not in ("at", "@") or at < floor:
            continue
        typed = word == "@" and tokens.glued(at) and tokens.glued(at + 1)
        found = (typed and _typed(tokens, at, floor)) or _spoken(tokens, at, floor)
        if found:
            floor = found[1].stop
            yield found


def _typed(tokens: Tokens, at: int, floor: int) -> tuple[int, Match] | None:
    start = at
    while start > max(floor, at - _LONGEST) and _touches(tokens, start):
        if not (tokens[start - 1][-1].isalnum() or tokens[start - 1] in "._%+-"):
            break
        start -= 1
    while start < at and tokens[start] in ".%+-":
        start += 1
    offset = tokens.starts[start]
    typed = _NEXT_SENTENCE.split(tokens.text[offset : offset + 330], maxsplit=1)[0]
    found = ADDRESS.match(typed.lower())
    if not found:
        return None
    stop = at
    while stop < tokens.count and tokens.starts[stop] < offset + found.end():
        stop += 1
    address = found.group()
    if tokens[start - 1] in ("dot", "underscore"):  # "john dot smith@example.com"
        name_start = _name_start(tokens, start, floor)
        if name_start < start - 1:
            start, address = name_start, _join(tokens, name_start, start) + address
    return start, Match(stop, [("email", address)])


def _touches(tokens: Tokens, at: int) -> bool:
    return tokens.text[tokens.ends[at - 1] : tokens.starts[at]] in ("", "-")


def _spoken(tokens: Tokens, at: int, floor: int) -> tuple[int, Match] | None:
    domain_start = tokens.skip(at + 1, "sign", "symbol", ",")
    stop = _domain_stop(tokens, domain_start)
    if not stop:
        return None
    start = _name_start(tokens, at, floor)
    name, domain = _join(tokens, start, at), _join(tokens, domain_start, stop)
    address = f"{name}@{domain}"
    likely = (
        at - start > 1
        or not tokens[start - 1].isalpha()
        or domain.split(".")[0] in _PROVIDERS
        or _CUES.intersection(tokens.before(start, 12))
        or tokens[start - 1] in ("is", "it's", "that's", "as")
    )
    if not (likely and ADDRESS.fullmatch(address)):
        return None
    readings: list[Reading] = [("email", address)]
    word = tokens[start - 2]  # recognisers write "to Maria dot Garcia" as "to Maria. Garcia"
    if tokens[start - 1] == "." and tokens[start - 3] in _LEAD_INS and word not in NOT_IN_A_NAME:
        readings.append(("email", f"{word}.{address}"))
    return start, Match(stop, readings)


def _is_mark(tokens: Tokens, at: int) -> bool:
    if tokens[at] in (".", "_", "-", "+") and tokens.glued(at) and tokens.glued(at + 1):
        return True
    stop_for_dot = tokens[at] == "." and tokens[at + 1] in ("com", "org", "edu", "gov")
    return tokens[at] in MARKS or stop_for_dot


def _is_spelled(word: str) -> bool:
    """Whether the token is a letter or a number rather than a word."""
    return (len(word) == 1 and word.isalpha()) or word == "oh" or numbers.is_number(word)


def _domain_stop(tokens: Tokens, start: int) -> int | None:
    at, words, stop = start, 0, None
    while at < start + _LONGEST:
        word = tokens[at]
        if at > start and _is_mark(tokens, at) and MARKS.get(word, word) == ".":
            ending = _ending_stop(tokens, tokens.skip(at + 1, ","))
            if stop and word == "." and not tokens.text[tokens.starts[at + 1]].islower():
                break
            stop, at, words = ending or stop, ending or at + 1, 0
            if ending and not _is_mark(tokens, at):
                break
        elif (
            _is_spelled(word)
            or _is_mark(tokens, at)
            or (word in (",", ".") and (len(tokens[at - 1]) == 1 or tokens[at + 1] == "dot"))
        ):
            at += 1
        elif word.isalpha() and words < 3 and word not in NOT_IN_A_NAME:
            at, words = at + 1, words + 1
        else:
            break
    return stop


def _ending_stop(tokens: Tokens, at: int) -> int | None:
    """The index after "com" or "e d u"."""
    if len(tokens[at]) > 1:
        known = tokens[at] in ENDINGS or (tokens[at - 1] == "dot" and len(tokens[at]) <= 3)
        return at + 1 if known and tokens[at].isalpha() else None
    letters, stop = "", None
    while len(tokens[at]) == 1 and tokens[at].isalpha() and len(letters) < 24:
        if letters in ENDINGS and tokens[at] in ("i", "a") and len(tokens[at + 1]) > 1:
            break
        letters, stop = letters + tokens[at], at + 1
        at = tokens.skip(at + 1, ",")
    return stop if len(letters) > 1 else None


def _name_start(tokens: Tokens, stop: int, floor: int) -> int:
    start, at, words = stop, stop - 1, 0
    while at >= max(floor, stop - _LONGEST):
        word = tokens[at]
        if tokens.says(at - 2, "as in") and len(tokens[at - 3]) == 1:  # "b as in boy"
            at -= 3
            continue
        if _is_mark(tokens, at):
            words = 0
        elif word in (",", "."):
            after_letter = _is_spelled(tokens[at - 1]) and _is_spelled(tokens[at + 1])
            spelled_out = word == "," and tokens.says(at - 3, "as in")
            pause = word == "," and (tokens[at + 1] in (*MARKS, "at") or tokens[at - 1] in MARKS)
            pause = pause or (word == "," and _numbers_a_name(tokens, at))
            if not (after_letter or spelled_out or pause or at == stop - 1):
                break
        elif _is_spelled(word) or word in ("double", "triple"):
            article = word == "a" and tokens[at - 1] not in ("is", "it's", "that's", "")
            if (article or word == "i") and words and not _is_spelled(tokens[at - 1]):
                break
            start = at
        elif not word.isalnum() or words == 3:
            break
        elif word in NOT_IN_A_NAME and not (_is_mark(tokens, at - 1) or _is_surname(tokens, at)):
            if not _is_mark(tokens, at + 1) or word in ("is", "to", "as"):
                break
            start = at
        else:
            letter_next = len(tokens[at + 1]) == 1 and tokens[at + 1].isalpha()
            if letter_next and _is_spelled(tokens[at + 2]) and not _is_mark(tokens, at - 1):
                break  # the word before a spelling is not a part of it
            start, words = at, words + 1
        at -= 1
    return start


def _is_surname(tokens: Tokens, at: int) -> bool:
    """Whether a common word is capitalised as in "is David. Read at"."""
    capital = tokens.text[tokens.starts[at]].isupper()
    introduced = tokens[at - 2 - (tokens[at - 1] == ".")] in _LEAD_INS
    return capital and introduced and tokens[at + 1] == "at"


def _numbers_a_name(tokens: Tokens, comma: int) -> bool:
    """Whether the comma is that of "is Davis, seven, seven"."""
    lead = tokens[comma - 2 - (tokens[comma - 2] == ",")]
    cued = (lead in _LEAD_INS or lead in MARKS) and tokens[comma - 1] not in NOT_IN_A_NAME
    return cued and numbers.is_number(tokens[comma + 1])


def _spells(tokens: Tokens, hyphen: int) -> bool:
    """Whether the hyphen only parts characters, as in "a-n-n-4-2"."""
    return tokens.glued(hyphen) and (len(tokens[hyphen - 1]) == 1 or tokens[hyphen + 2] == "-")


def _join(tokens: Tokens, at: int, stop: int) -> str:
    joined, repeat, start = "", 1, at
    while at < stop:
        word, after = tokens[at], at + 1
        if word in ("double", "triple") and _is_spelled(tokens[after]):
            repeat, at = (2 if word == "double" else 3), after
            continue
        if word == "-" and len(tokens[after]) == 1 and _spells(tokens, at):
            word = ""
        elif _is_mark(tokens, at):
            word = MARKS.get(word, word)
        elif word in (",", "."):
            word = ""
        elif word == "oh":
            word = "0"
        elif word in numbers.NUMBER_WORDS and (number := numbers.cardinal(tokens, at)):
            word, after = str(number[0]), number[1]
        elif tokens.says(after, "as in"):
            after += 3
        elif at > start and len(word) > 1 and tokens.text[tokens.starts[at] - 1] == "-":
            word = "-" + word if not joined.endswith("-") else word
        joined, repeat, at = joined + word * repeat, 1, after
    return joined
