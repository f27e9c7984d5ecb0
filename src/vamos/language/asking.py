"""Where the questions in a sentence begin, and what each one wants.

Recognition often leaves out the question mark, so they are found by their word order.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Literal

from vamos.language import cues
from vamos.language.agent_acts import ASKING, TELLING, AgentAct, clause_of, guessed, ruled
from vamos.language.rules import RuleReader
from vamos.language.telling import words_of_weight
from vamos.language.topics import named_by, topics_in
from vamos.language.words import has_figure, words_of

Form = Literal["invitation", "presence", "courtesy", "check", "offer", "open"]

_FORMS: dict[AgentAct | None, Form] = {
    "invites": "invitation",
    "presence": "presence",
    "courtesy": "courtesy",
    "reads_back": "check",
    "proposes": "offer",
}
_EITHER_OR = {("check", "check"), ("check", "open"), ("offer", "offer")}
_LEAD_INS = ("", ",", ":", ";", "and", "or", "so", "but", "now", "sure", "okay", "thanks")
_LONGEST_TOPIC = 6  # words


@dataclass(frozen=True)
class Ask:
    text: str
    sentence: str
    """The whole sentence, whose start may say what the question is about."""
    form: Form
    sure: bool = True

    @property
    def polar(self) -> bool:
        """It has the word order of a yes-or-no question."""
        return cues.has("polar", self.text)


@lru_cache(maxsize=16384)
def split(reader: RuleReader, sentence: str) -> tuple[str, tuple[Ask, ...]]:
    """What a sentence in lower case states, and each thing that it asks."""
    if "?" not in sentence and cues.has("exclamation", sentence):
        return sentence, ()
    starts = _question_starts(sentence)
    if not starts:
        if not _asks_as_a_whole(reader, sentence):
            return sentence, ()
        ask = _ask(reader, sentence, sentence)
        # "You owe ten dollars, okay?" both tells and asks.
        return sentence if ask.form == "check" and cues.has("tag", sentence) else "", (ask,)
    texts = [sentence[start:end].strip() for start, end in pairwise([*starts, len(sentence)])]
    lead = sentence[: starts[0]].strip()
    if lead.endswith(", or"):  # "Cancel it, or would you rather move it?"
        lead, texts[0] = "", f"{lead} {texts[0]}"
    if lead.endswith((",", " and")) and _is_bare_topic(lead.removesuffix(" and")):
        lead, texts = "", [lead, *texts]  # "A preferred time and which city?"
    return lead, tuple(_joined(reader, [_ask(reader, text, sentence) for text in texts]))


def asks_repeat(reader: RuleReader, ask: Ask, *, guessing: bool) -> bool:
    if cues.has("own_deed", ask.text):
        return False  # "Want me to try it again?" is an offer
    clause = clause_of(ask.text, asks=True)
    if ruled(clause, ("asks_repeat",)) or cues.has("again", ask.text):
        return True
    unread = guessing and ask.form == "open" and not topics_in(ask.text)
    return unread and guessed(reader, clause, (*ASKING, "asks_repeat")) == ("asks_repeat", True)


def _question_starts(sentence: str) -> list[int]:
    spans = [
        span for cue in ("wh_order", "verb_order", "opener") for span in cues.find(cue, sentence)
    ]
    for span in cues.find("question_opening", sentence):
        before = ("", *words_of(sentence[max(0, span.start - 20) : span.start]))[-1]
        spans += [span] * (before in _LEAD_INS)
    starts, reached = [], 0
    for start, end in sorted(spans):
        starts += [start] * (start >= reached)
        reached = max(reached, end)
    return starts


def _asks_as_a_whole(reader: RuleReader, sentence: str) -> bool:
    """Whether a sentence without the word order of a question is one all the same."""
    if sentence.endswith("?"):
        return True
    clause = clause_of(sentence, asks=False)
    if ruled(clause, ("working",)):
        return False
    asking = ruled(clause, ASKING) - {"courtesy"}  # "Please call back" takes no yes
    if (cues.has("tag", sentence) and " " in sentence) or asking:
        return True
    if _is_bare_topic(sentence.rpartition(": ")[2]):  # "One more thing: your phone number."
        return True
    if ruled(clause, TELLING) or not words_of_weight(clause):
        return False
    act, sure = guessed(reader, clause, ASKING + TELLING)
    return sure and act in ASKING


def _is_bare_topic(sentence: str) -> bool:
    """As in "And your date of birth", where recognition has lost the question mark."""
    items = [
        cues.without("around_a_topic", item).strip()
        for part in sentence.rstrip(",.?").split(", ")
        for item in cues.split("and_or", part)
    ]
    if any(len(item.split()) > _LONGEST_TOPIC or cues.has("verb", item) for item in items):
        return False
    named = [bool(named_by(item)) for item in items if item]
    is_list = any(named[:1]) or 2 * sum(named) >= max(2, len(named))
    return (is_list and not has_figure(sentence)) or sentence.endswith("or something else")


def _joined(reader: RuleReader, asks: list[Ask]) -> Iterator[Ask]:
    """Makes one question of "can I help with" and "anything else", or "is it A, or" and "B"."""
    last = asks[0]
    for ask in asks[1:]:
        runs_on = ask.text.startswith("anything ") and not last.text.endswith((",", " or"))
        either = last.text.endswith(" or") and (last.form, ask.form) in _EITHER_OR
        if runs_on or either or cues.has("half_a_question", last.text):
            last = _ask(reader, f"{last.text} {ask.text}", ask.sentence)
        else:
            yield last
            last = ask
    yield last


def _ask(reader: RuleReader, text: str, sentence: str) -> Ask:
    for start, _ in cues.find("relative_clause", text)[:1]:
        if text.count(" ", 0, start) > 4:  # "Shall I order it, which cancels the old card?"
            aside = text[len(text[:start].rstrip(", ")) :].rstrip("?")
            text, sentence = text.replace(aside, ""), sentence.replace(aside, "")
    if form := _form_by_rule(text):
        return Ask(text, sentence, form)
    act, sure = guessed(reader, clause_of(text, asks=True), (*ASKING, "asks_repeat"))
    form = _FORMS.get(act, "open")
    invites = form == "invitation"
    # A question that names a detail wants that detail, unless it surely does something else.
    names_a_detail = topics_in(text) and not has_figure(text)
    wants_a_detail = (names_a_detail and (not sure or invites)) or (invites and text.count(",") > 1)
    is_polar = cues.has("polar", text) and not cues.has("pointer", text)
    is_open = "which" in text or cues.has("again", text) or (cues.has("wh", text) and not invites)
    if wants_a_detail or is_open or (is_polar and not sure):
        form = "open"
    return Ask(text, sentence, form, sure)


def _form_by_rule(text: str) -> Form | None:
    acts = ruled(clause_of(text, asks=True), ASKING)
    if "invites" in acts or "presence" in acts:
        return "invitation" if "invites" in acts else "presence"
    _, *about = cues.split("how_about", text)
    if cues.has("preference", text) or (about and _is_bare_topic(about[0].strip())):
        return "open"
    wh = cues.has("wh_first", text)
    if "courtesy" in acts and " or " not in text and (not wh or text.startswith("how are")):
        return "courtesy"
    before, *after = cues.split("wh", text)
    is_open = after and not about and "that sound" not in text
    if is_open and not ruled(clause_of(before, asks=True), ("proposes", "reads_back")):
        if cues.has("points_back", before):
            return "check"
        if not cues.has("consent", before):
            return None if wh else "open"
    if "proposes" in acts or cues.has("consent", text):
        return "offer"
    if "reads_back" in acts:
        return "check"
    if cues.has("side_question", text) and not cues.has("confirming", text):
        return "open"
    if cues.has("is_that", text) or (cues.has("tag", text) and "please" not in text):
        return "check"
    return "open" if "asks_fact" in acts or _is_bare_topic(text) else None
