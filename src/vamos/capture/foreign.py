"""Names and birth dates as callers give them in languages that the figure reader does not know."""

import re
import unicodedata
from collections.abc import Iterator

INTRODUCTION = (
    r"me llamo|mi nombre es|soy|habla|a nombre de|señora?|sra?\.|je m'appelle|mon nom est|je suis"
    r"|monsieur|madame|ich hei(?:ß|ss)e|mein name ist|ich bin|herr|frau|meu nome é|me chamo|sou"
    r"|mi chiamo|il mio nome è|sono|nazywam się|меня зовут"
)
PLAIN_INTRODUCTION = (
    r"me llamo|mi nombre es|je m'appelle|ich hei(?:ß|ss)e|mein name ist|meu nome é|me chamo"
    r"|mi chiamo"
)
"""These announce a name even in a transcript that has no capitals."""
NAME_QUESTION = r"nombre|se llama|votre nom|ihr name|seu nome|suo nome"
PARTICLES = frozenset(
    ["de", "del", "la", "los", "da", "dos", "di", "du", "van", "von", "der", "bin"]
)
BORN = r"\bnac[ií]|\bnasc|naissance|\bnée? le\b|geboren|geburts|\bnat[oa] il\b"

_MONTHS = (
    "enero|febrero|marzo|abril|mayo|junio|julio|agosto|sep?tiembre|octubre|noviembre|diciembre"
    "|janvier|f[ée]vrier|mars|avril|mai|juin|juillet|ao[uû]t|septembre|octobre|novembre|d[ée]cembre"
    "|januar|februar|märz|april|juni|juli|august|september|oktober|november|dezember"
    "|janeiro|fevereiro|março|maio|junho|julho|setembro|outubro|novembro|dezembro"
    "|gennaio|febbraio|aprile|maggio|giugno|luglio|settembre|ottobre|dicembre"
)
_YEAR_WORDS = r"(?:mil|dos mil|dois mil|deux mille|mille|neunzehn|zweitausend|duemila)[\w -]*"
_DATE = re.compile(
    rf"\b(?:treinta y |(?:vinte|trinta) e )?[\w-]+\.? (?:de )?(?:{_MONTHS}),? (?:del? )?"
    rf"(?P<year>\d{{4}}|{_YEAR_WORDS}|\d\d\b)"
    r"|\b\d\d?[./-]\d\d?[./-](?P<digits>\d{4}|\d\d)\b",
    re.IGNORECASE,
)


def dates_in(text: str) -> Iterator[tuple[re.Match[str], int | None]]:
    """Each date that has a year, and that year if it is written in four digits."""
    for found in _DATE.finditer(text):
        year = found["year"] or found["digits"]
        yield found, int(year) if re.fullmatch(r"\d{4}", year) else None


def folded(word: str) -> str:
    """Removes case and accents, since records and transcripts may write José as Jose."""
    parts = unicodedata.normalize("NFD", word.casefold())
    return "".join(part for part in parts if not unicodedata.combining(part))
