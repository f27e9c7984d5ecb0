"""Which of the caller's facts a question asks for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from vamos.callers.agent_turn import WH, Ask
from vamos.callers.facts import Known, stems
from vamos.callers.topics import TOPICS, Topic

_POINTING = (
    r"(?:which|what|whose|your|any|preferred|particular|specific|favou?rite|certain"
    r"|name of (?:the|that|this|a|your)"
    r"|(?:is|was|are|'s|me|have|know|need|and|provide|specify|there|picked|chosen|decided on)"
    r" (?:the|an?))"
)
_GENERIC_WORDS = frozenset(
    {"name", "id", "number", "code", "choice", "which", "what", "of", "is", "has"}
)
_OFTEN_ASKED = ("city", "location", "cuisine", "category", "address", "number")
_A_VENUE = re.compile(r"\bplace\b|\bsomewhere in mind|\bwhere\b.*\b(?:book|reserv)")
"""May ask for a town, or for a restaurant in it."""
_IN_PASSING = re.compile(
    r"\b(?:for|on|at|with|to|in|from|by|move|send|mail|ship) (?:that|this|the|your) (?:\w+ )?$"
)
_GROUP_START = re.compile(r"\b(?:and|plus|as well as|along with|one of|either|also)\b")
_SAID_AS = {
    "departure": r"\b(?:leav|depart)",
    "return": r"\bback\b",
    "in": r"\b(?:check(?:ing)?[ -]in|arriv)",
    "new": r"\b(?:move|change|reschedule)",
}
"""Words that tell facts on one topic apart, and how else a question may put them."""


@dataclass(frozen=True)
class SlotMention:
    start: int
    end: int
    words: str
    facts: tuple[Known, ...]
    """Empty where the caller knows what is meant, but has no such fact."""

    @property
    def identifies(self) -> bool:
        return any(topic.identifies and topic.asked.fullmatch(self.words) for topic in TOPICS)


def wanted(ask: Ask, known: Sequence[Known]) -> list[list[SlotMention]]:
    """Each thing asked for, as the alternatives of which any one will do."""
    text, mentions = ask.text, _mentions(ask.text, ask.sentence, known)
    if not mentions and ask.sentence != text and ask.sentence.endswith(text):
        text, mentions = ask.sentence, _mentions(ask.sentence, ask.sentence, known)
    if not mentions and ask.form == "open" and (mended := _respelt(text, known)) != text:
        text, mentions = mended, _mentions(mended, mended, known)
    groups: list[list[SlotMention]] = []
    listed = 0  # how many of the last groups are parted only by commas
    for before, mention in zip([None, *mentions], mentions, strict=False):
        gap = text[before.end : mention.start] if before else "and"
        any_one = before and re.search(r"\bone of (?:these|the following)", text[: before.start])
        if any_one or (re.search(r"(?<!\w)or\b", gap) and not re.search(r"\band\b.*\bor\b", gap)):
            # In "card, name, phone or address", the name is wanted whichever is chosen.
            if listed > 1 and any(each.words.endswith("name") for [each, *_] in groups[-listed:]):
                listed = 1
            groups[-listed:] = [[each for group in groups[-listed:] for each in group] + [mention]]
            listed = 1
        else:
            groups.append([mention])
            listed = 1 if _GROUP_START.search(gap) else listed + 1
    return groups


def _respelt(text: str, known: Sequence[Known]) -> str:
    """Mends slips such as "cusine" and "restaraunt"."""
    labels = (word for each in known for word in each.label.split())
    words = [*_OFTEN_ASKED, *(word for word in labels if len(word) > 5)]

    def mend(found: re.Match[str]) -> str:
        heard = found[0]  # recognition also drops a weak first syllable: "your count number"
        alike = [w for w in words if w.endswith(heard) or (w[0], w[-1]) == (heard[0], heard[-1])]
        return next(iter(get_close_matches(found[0], alike, 1, 0.8)), found[0])

    return re.sub(r"[a-z]{3,}", mend, text)


def _mentions(text: str, context: str, known: Sequence[Known]) -> list[SlotMention]:
    found: list[SlotMention] = []
    for match, facts in _candidates(text, known):
        start, end = match.span()
        if all(end <= each.start or start >= each.end for each in found):
            found.append(SlotMention(start, end, match[0], _best(facts, context)))
    found.sort(key=lambda mention: mention.start)
    return [
        mention
        for index, mention in enumerate(found)
        if ("bill" in mention.words or not (index and _IN_PASSING.search(text, 0, mention.start)))
        # "The zip code where your mail goes" asks for one thing.
        and not (index and mention.start == found[index - 1].end + 1 and WH.match(mention.words))
    ]


def _candidates(text: str, known: Sequence[Known]) -> Iterator[tuple[re.Match[str], list[Known]]]:
    """Stretches of `text` and the facts that they could mean, the surest first."""
    for each in known:
        for phrase in each.fact.asked_as:
            if match := re.search(rf"(?<!\w){re.escape(phrase.lower())}(?!\w)", text):
                yield match, [each]
    for each in known:
        if each.kind == "yes_no" and (match := _by_own_words(each, text)):
            yield match, [each]
        if " " in each.label and each.label in text:
            yield from ((match, [each]) for match in re.finditer(re.escape(each.label), text))
    unknown = []
    for topic in TOPICS:
        for match in topic.asked.finditer(text):
            facts = _on_topic(topic, match[0], known)
            if topic.id == "place" and _A_VENUE.match(text, match.start()):
                facts += [each for each in known if each.on("venue") and each not in facts]
            is_distinct = topic.identifies and not match[0].startswith("wh")
            if facts or is_distinct or topic.id == "right_amount":
                yield match, facts
            else:
                unknown.append(match)
    for each in known:
        if match := _by_own_words(each, text):
            yield match, [each]
    yield from ((match, []) for match in unknown)


def _on_topic(topic: Topic, words: str, known: Sequence[Known]) -> list[Known]:
    facts = [each for each in known if each.topic is topic]
    if topic.id == "when":
        facts += [each for each in known if each.on("date", "time")]
    if topic.id == "name" and words == "name" and not facts:
        facts = [each for each in known if each.label.endswith(" name")]
    for other in topic.or_else:
        facts = facts or [each for each in known if each.on(other)]
    return facts


def _by_own_words(known: Known, text: str) -> re.Match[str] | None:
    """Finds "which restaurant" for `restaurant_name`, whatever the business."""
    words = [word for word in known.label.split() if word not in _GENERIC_WORDS]
    if not words or known.identifies:
        return None
    if known.kind == "yes_no":
        echoed = stems(" ".join(words)) <= stems(text) and not WH.search(text)
        return re.match(".+", text) if echoed else None
    heads = words if known.topic is None or known.on("category") else words[-1:]
    head = "|".join(re.escape(word.removesuffix("s")) for word in heads)
    return re.search(rf"\b{_POINTING} (?:(?!time|day|date)\w+ )?(?:{head})(?:'?s)?\b", text) or (
        re.search(rf"\b(?:{head})s?\b", text) if known.topic is None and len(words) == 1 else None
    )


def _best(facts: Sequence[Known], context: str) -> tuple[Known, ...]:
    """Among facts on one topic: those whose names the question echoes, then the request's own."""
    if len(facts) < 2:
        return tuple(facts)
    echoed = stems(context) | {stem for stem, way in _SAID_AS.items() if re.search(way, context)}

    def rank(each: Known) -> tuple[int, bool]:
        return len((stems(each.label) | set(each.label.split())) & echoed), each.owner is not None

    best: list[Known] = []
    for topic in dict.fromkeys(each.topic for each in facts):
        rivals = [each for each in facts if each.topic is topic]
        top = max(map(rank, rivals))
        best += [each for each in rivals if rank(each) == top][:2]
    return tuple(best)
