"""Figures that the speaker denies, or takes back."""

from vamos.language import cues
from vamos.language.figures.context import REACH, FigureInContext, telling_words
from vamos.language.text import normalise, sentences

_DENYING = telling_words("never longer does do said earlier wrong incorrect ignore disregard what")
_OF_A_WITHDRAWAL = telling_words(
    "please account customer record screen amount figure number balance date one gave told said "
    "quoted earlier before ago moment there here wrong all completely afraid confusion"
)
_DOUBTING = telling_words(
    "what how did do come huh hm mm pardon certain positive check double true much please serious "
    "seriously kidding amount total number figure thanks thank yeah alright all got wow again"
)
_LOOK_BACK = 8  # figures


def is_denied(mention: FigureInContext, after_denial: bool) -> bool:
    before, after = mention.just_before, mention.just_after
    if after_denial and cues.has("nor_this", before):
        return True
    if before.endswith("~~") and after.startswith("~~"):  # struck out
        return True
    if cues.has("called_wrong", after):
        return True
    if cues.has("reported", before) and cues.has("contradicted", mention.after):
        return True
    if cues.has("answered_no", after) and len(telling_words(mention.lead) - {"do"}) <= 1:
        return True
    if mention.figure.kind in ("date", "time") and _cannot_be_had(mention):
        # "7 pm on March 3rd is taken" rules out the hour, and leaves the day.
        around = mention.text[mention.clause.start : mention.clause.end][:REACH]
        names_an_hour = ":" in around or cues.has("time_of_day", around)
        return mention.figure.kind == "time" or not names_an_hour
    if mention.figure.text.lower() == "anything":  # "you don't owe anything" states a zero
        return False
    return _is_negated(before.rstrip(" \"'("))


def _cannot_be_had(mention: FigureInContext) -> bool:
    of_a_thing = mention.before.endswith((" on ", " due ", " from ", " of "))
    is_subject = mention.figure.kind == "time" or not of_a_thing
    is_taken = is_subject and cues.has("not_to_be_had", mention.just_after)
    return is_taken or cues.has("cannot_have", mention.just_before)


def _is_negated(before: str) -> bool:
    if cues.has("only_looks_negative", before):
        return False
    _, *doubts = cues.split("doubt", before)
    doubted = doubts and cues.has("doubted", doubts[-1]) and not cues.has("new_clause", doubts[-1])
    return bool(doubted) or cues.has("negation", before)


def new_words(reply: str) -> frozenset[str]:
    """The words of a reply that do more than doubt or acknowledge."""
    return telling_words(normalise(reply)) - _DOUBTING


def withdraws(text: str, reply_to: str = "") -> bool:
    """Whether a sentence takes back what the speaker said before, and names no other mistake.

    In reply to words with a subject of their own, "that's not right" is about those.
    """
    if new_words(reply_to) and not cues.has("about_the_figure", text):
        return False
    said = (part for start, end in sentences(text) for part in text[start:end].split("; "))
    return any(
        "?" not in each
        and _after_withdrawal(each) is not None
        and telling_words(cues.without("withdrawal", each)) <= _OF_A_WITHDRAWAL
        for each in said
    )


def _after_withdrawal(text: str) -> str | None:
    """What follows the words by which the text takes something back, if it has any."""
    for start, end in cues.find("withdrawal", text)[:1]:
        return None if cues.has("conditional", text[:start]) else text[end:]
    return None


def retracted(mentions: list[FigureInContext], denied: set[int]) -> set[int]:
    """The indexes of figures that later words take back."""
    taken_back: set[int] = set()
    for at in range(len(mentions)):
        taken_back |= _taken_back_after(mentions, at, denied)
    # Denying or retracting a value also withdraws its earlier mentions on the same topic.
    for at in sorted(taken_back | denied):
        last = mentions[at]
        for earlier in range(max(0, at - _LOOK_BACK), at):
            first = mentions[earlier]
            if first.agrees_with(last) and last.topic - _DENYING <= first.topic:
                taken_back.add(earlier)
    return taken_back


def _taken_back_after(mentions: list[FigureInContext], at: int, denied: set[int]) -> set[int]:
    """What the words between this figure and the next take back."""
    gap = mentions[at].after
    recent = range(at, max(-1, at - _LOOK_BACK), -1)
    following = mentions[at + 1] if at + 1 < len(mentions) else None
    rival = next((n for n in recent if following and mentions[n].is_like(following)), None)
    if (rest := _after_withdrawal(gap + (following.figure.text if following else ""))) is not None:
        near = sum(rest.count(f"{stop} ") for stop in ".!?") <= 2
        oldest = mentions[at].sentence - 1
        if following and rival is not None and near and mentions[rival].sentence >= oldest:
            return {_replaced(mentions, rival, following)}
        return {n for n in recent if mentions[n].sentence == mentions[at].sentence}
    if following is None or rival is None or at + 1 in denied:
        return set()
    gap = following.before
    correction, hesitation = (
        next(iter(cues.find(cue, gap)), None) for cue in ("replacement", "hesitates")
    )
    if not (correction or hesitation):
        return set()
    rival = _replaced(mentions, rival, following)
    if mentions[rival].agrees_with(following):
        return set()
    if correction:
        subject = telling_words(gap[correction.end :])
        firm = gap[correction.start : correction.end] not in ("should be", "make it") or hesitation
        if firm and subject <= telling_words(mentions[rival].lead) | {"total", "amount"}:
            return {rival}
    if hesitation:
        marker_at = following.figure.start - len(gap) + hesitation.start
        known = telling_words(f"{mentions[rival].lead} {mentions[rival].rest[:40]}")
        if following.sentence == mentions[rival].sentence:
            known = mentions[rival].topic | telling_words(mentions[rival].lead)
        subject = following.topic_since(min(marker_at, following.clause.start))
        at_once = following.sentence == mentions[at].sentence and not telling_words(gap)
        if at_once and not cues.has("own_verb", following.after):
            return {rival}
        if subject <= known and len(telling_words(gap[: hesitation.start])) <= 5:
            return {rival}
    return set()


def _replaced(mentions: list[FigureInContext], nearest: int, new: FigureInContext) -> int:
    """The figure that a correction replaces: one on its topic, or else the nearest."""
    for at in range(nearest, max(-1, nearest - _LOOK_BACK), -1):
        if new.topic and new.topic <= mentions[at].topic and mentions[at].is_like(new):
            return at
    return nearest
