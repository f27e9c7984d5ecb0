"""Whole texts with their figures in words: for a synthesiser, and for word error rate."""

import re
from collections.abc import Callable
from datetime import date
from functools import lru_cache

from vamos.spoken import numbers
from vamos.spoken.dates import MONTH_NAMES, MONTHS
from vamos.spoken.figure import Figure
from vamos.spoken.reader import ANY_DAY, find_figures
from vamos.spoken.tokens import plain
from vamos.spoken.writing import (
    cardinal_words,
    clock_words,
    decimal_words,
    digit_words,
    ordinal_words,
    to_words,
    year_words,
)

_HAS_NUMERAL = re.compile(r"[0-9@]")
# Two or more letters and digits run together, as in a booking reference: "7KQ2", "PAY-4821".
_CODE = re.compile(
    r"(?<![\w@.$:+-])(?=[A-Z-]{0,12}\d)(?=[\d-]{0,12}[A-Z])(?!\d+-?(?:[AP]M|ST|ND|RD|TH|K|KWH)\b)"
    r"(?!USD)[A-Z\d]{1,12}(?:-[A-Z\d]{1,12}){0,3}(?![\w@:]|[.+-]\w)"
)
_IDENTIFIER = re.compile(r"(?<![\w@.+-])[a-z]{1,8}_(?=[a-z]{0,24}\d)[a-z\d]{1,32}(?![\w@]|[.+-]\w)")
_NUMERAL = re.compile(r"(\d+(?:,\d{3})*(?:\.\d+)?)(st\b|nd\b|rd\b|th\b)?", re.IGNORECASE)
_BEFORE_A_YEAR = re.compile(rf"\b(?:in|since|of|year|{'|'.join(MONTHS)}),? $", re.IGNORECASE)
_STREET = re.compile(
    r" (?:[A-Z0-9]\w+ ){1,3}"
    r"(?:Street|St|Avenue|Ave|Road|Rd|Boulevard|Blvd|Lane|Ln|Drive|Dr|Way|Court|Ct|Place)\b"
)
_SYMBOLS = [
    (re.compile(pattern, re.IGNORECASE), words)
    for pattern, words in (
        (r"(?<=\w) ?/ ?(?:kwh)\b", " per kilowatt hour"),
        (r"(?<=\w)/(?:month|mo)\b", " per month"),
        (r"(?:(?<=per )|(?<=\ba )|(?<=each )|(?<=^one ))kwh\b", "kilowatt hour"),
        (r"\bkwh\b", "kilowatt hours"),
        (r" ?%", " percent"),
        (r" ?°[FC]?", " degrees"),
        (r" & ", " and "),
        (rf"(?<=[a-z])/(?=(?:{'|'.join(sorted(numbers.NUMBER_WORDS))})\b)", " "),
        (r"(?<=\bcall )nine hundred eleven", "nine one one"),
        (r"# ?(?=\w)", "number "),
        (r"\*+", ""),
    )
]
_SAME_WORD = {"oh": "zero", "ok": "okay", "o'clock": "", "bucks": "dollars"}


def verbalize(text: str) -> str:
    """The text with every numeral, symbol and typed address in words; the rest is untouched."""
    return _rewrite(text, _spoken)


def normalize(text: str) -> list[str]:
    """Lower-case words with no punctuation, the same for "$214.07" as for its words."""
    spoken = _rewrite(text, _canonical).lower()
    spoken = re.sub(r"\b([ap])\.? ?m\b", r"\1m", spoken.replace("e-mail", "email"))
    words = (_SAME_WORD.get(word, word) for word in re.findall(r"[^\W_]+(?:'[^\W_]+)?", spoken))
    return [word for word in words if word]


@lru_cache(maxsize=2048)
def _rewrite(text: str, say: Callable[[Figure, str], str]) -> str:
    text = _CODE.sub(lambda code: _spell(code[0]), plain(text))
    text = _IDENTIFIER.sub(lambda code: _spell(code[0].upper().replace("_", "-")), text)
    text = re.sub(r"\b(\d{1,2})-(?=\d{1,2} (?:[ap]\.?m|[a-z]+s)\b)", r"\1 to ", text)
    text = re.sub(r"(?<=\d)-(?=\$)", " to ", re.sub(r"(?<![^\s(])-(?=\$?\d)", "minus ", text))
    text = re.sub(r"(?<=-\d\d)T(?=\d\d:)", " at ", text)
    parts, done = [], 0
    for figure in find_figures(text, ANY_DAY):
        words = say(figure, text)
        if words != figure.text:
            words = _spaced(words, text, figure.start, figure.end)
        parts += [text[done : figure.start], words]
        done = figure.end
    text = _NUMERAL.sub(_leftover, "".join(parts) + text[done:])
    for pattern, words in _SYMBOLS:
        text = pattern.sub(words, text)
    return text


def _spaced(words: str, text: str, start: int, end: int) -> str:
    before, after = text[max(0, start - 1) : start], text[end : end + 1]
    return " " * before.isalnum() + words + " " * after.isalnum()


def _spell(code: str) -> str:
    return ", ".join(
        " ".join(numbers.SMALL_WORDS[int(char)] if char.isdigit() else char for char in group)
        for group in code.split("-")
    )


def _leftover(found: re.Match[str]) -> str:
    numeral, text = found[1], found.string
    if found[2] and numeral.isdigit() and len(numeral) < 10:
        words = ordinal_words(int(numeral))
    elif _is_year(numeral, text, found.start()):
        words = year_words(int(numeral))
    elif numeral.isdigit() and numeral[0] == "0":
        words = digit_words(numeral)
    else:
        words = decimal_words(numeral)
    return _spaced(words, text, *found.span())


def _is_year(numeral: str, text: str, start: int) -> bool:
    return bool(
        re.fullmatch(r"(19|20)\d\d", numeral)
        and _BEFORE_A_YEAR.search(text, max(0, start - 12), start)
    )


def _spoken(figure: Figure, text: str) -> str:
    typed = figure.text
    if not _HAS_NUMERAL.search(typed) and not (figure.kind == "email" and "." in typed):
        return typed
    if figure.kind == "digits":
        return digit_words(str(figure.value) if re.search("[a-zA-Z]", typed) else typed)
    if isinstance(figure.value, date):
        return _date_words(figure, figure.value)
    if figure.kind == "time":
        return _time_words(typed)
    if figure.kind == "money" and (figure.unsaid is None or re.search(r"\.\d\d$", typed)):
        if rate := re.fullmatch(r"\$(\d{1,9}\.\d{3,9})", typed):
            dollars = rate[1]
            if dollars.startswith("0."):
                return decimal_words(f"{dollars[2:4]}.{dollars[4:]}") + " cents"
            return decimal_words(dollars) + " dollars"
        if figure.unsaid is None and figure.value_as("number") is None:
            words = to_words("money", figure.value)
            article = re.search(r"\b[Aa]n? $", _lead(figure, text))  # "a fifty dollar fee"
            return re.sub(r"(?<=dollar)s$", "", words) if article else words
        if figure.unsaid and re.search(r"(?i)\b(owe|balance|bill|pay|total)", _lead(figure, text)):
            return to_words("money", figure.value)
    if figure.kind == "email":
        return to_words("email", figure.value)
    if typed.isdigit() and len(typed) in (3, 4) and _STREET.match(text, figure.end):
        return year_words(int(typed))  # house numbers are said in pairs, like years
    return re.sub(r"(?<=\d)[kK]$", " thousand", typed)


def _lead(figure: Figure, text: str) -> str:
    return text[max(0, figure.start - 40) : figure.start]


def _date_words(figure: Figure, value: date) -> str:
    typed = figure.text
    if numeric := re.search(r"\d+[/.-]\w+(?:[/.-]\d+)?$", typed):
        return typed[: numeric.start()] + to_words("date", value, with_year=figure.unsaid is None)

    def say(found: re.Match[str]) -> str:
        word = found[0].lower().rstrip(".")
        if word in MONTHS:
            return MONTH_NAMES[MONTHS[word] - 1].title()
        if word[0] == "'" or (word.isdigit() and len(word) == 4):
            return year_words(value.year)
        return ordinal_words(value.day) if word[0].isdigit() else found[0]

    return re.sub(r"'\d\d|\d+(?:st|nd|rd|th)?|[a-z]+\.?", say, typed, flags=re.IGNORECASE)


def _time_words(typed: str) -> str:
    def say(found: re.Match[str]) -> str:
        hour, minute = int(found[1]), int(found[2])
        on_the_hour = not minute and found.end() == len(typed)
        suffix = (" o'clock" if 1 <= hour <= 12 else " hundred hours") if on_the_hour else ""
        return clock_words(hour, minute) + suffix

    typed = re.sub(r"(?i)(?<![a-z]) ?([ap])\.? ?m$", lambda m: f" {m[1].upper()}M", typed)
    words = re.sub(r"(\d{1,2})[:. -]?(\d\d)(?::\d\d)?", say, typed)
    return re.sub(r"\d+", lambda hour: cardinal_words(int(hour[0])), words)


def _canonical(figure: Figure, text: str) -> str:
    """One wording for each figure, however it was said or typed."""
    priced = figure.kind == "money" and figure.unsaid is None and "thing" not in figure.text
    if priced or figure.kind in ("digits", "email"):
        return to_words(figure.kind, figure.value)
    if (
        figure.kind == "date"
        and figure.unsaid == "year"
        and re.match(r"[A-Za-z]+ \S+$", figure.text)
    ) and figure.text.split()[0].lower() in MONTHS:
        return to_words("date", figure.value)
    if _HAS_NUMERAL.search(figure.text):
        return _spoken(figure, text)
    return re.sub(r"(?i)^a (?=hundred|thousand)", "one ", figure.text).replace(" and ", " ")
