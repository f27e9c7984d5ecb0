"""Which of the caller's facts a question asks for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from vamos.callers.facts import Known
from vamos.language import Span, cues, lemmas, words_of
from vamos.language.asking import Ask
from vamos.language.topics import Topic, mentions, named_by
from vamos.language.words import located

_GENERIC_WORDS = frozenset(
    {"name", "id", "number", "code", "choice", "which", "what", "of", "is", "has"}
)
_OFTEN_ASKED = ("city", "location", "cuisine", "category", "address", "number")
_TELLING_APART = ("departure", "return", "in", "new")
"""Words that tell facts on one topic apart. A cue lists how else a question may put each."""


@dataclass(frozen=True)
class SlotMention:
    start: int
    end: int
    words: str
    facts: tuple[Known, ...]
    """Empty where the caller knows what is meant, but has no such fact."""

    @property
    def identifies(self) -> bool:
        return any(topic.identifies for topic in named_by(self.words))


def wanted(ask: Ask, known: Sequence[Known]) -> list[list[SlotMention]]:
    """Each thing asked for, as the alternatives of which any one will do."""
    text, found = ask.text, _mentions(ask.text, ask.sentence, known)
    if not found and ask.sentence != text and ask.sentence.endswith(text):
        text, found = ask.sentence, _mentions(ask.sentence, ask.sentence, known)
    if not found and ask.form == "open" and (mended := _respelt(text, known)) != text:
        text, found = mended, _mentions(mended, mended, known)
    groups: list[list[SlotMention]] = []
    listed = 0  # how many of the last groups are parted only by commas
    for before, mention in zip([None, *found], found, strict=False):
        gap = text[before.end : mention.start] if before else "and"
        any_one = before and cues.has("any_one", text[: before.start])
        if any_one or next((w for w in words_of(gap) if w in ("and", "or")), "") == "or":
            # In "card, name, phone or address", the name is wanted whichever is chosen.
            if listed > 1 and any(each.words.endswith("name") for [each, *_] in groups[-listed:]):
                listed = 1
            groups[-listed:] = [[each for group in groups[-listed:] for each in group] + [mention]]
            listed = 1
        else:
            groups.append([mention])
            listed = 1 if cues.has("another_item", gap) else listed + 1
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
    for (start, end), facts in _candidates(text, known):
        if all(end <= each.start or start >= each.end for each in found):
            found.append(SlotMention(start, end, text[start:end], _best(facts, context)))
    found.sort(key=lambda mention: mention.start)
    return [
        mention
        for index, mention in enumerate(found)
        if not (index and _is_an_aside(mention, found[index - 1], text))
    ]


def _is_an_aside(mention: SlotMention, previous: SlotMention, text: str) -> bool:
    """ "The zip code where your mail goes" and "the name on your card" each ask for one thing."""
    if mention.start == previous.end + 1 and cues.has("wh_first", mention.words):
        return not previous.words.endswith(" and")
    return "bill" not in mention.words and cues.has("in_passing", text[: mention.start])


def _candidates(text: str, known: Sequence[Known]) -> Iterator[tuple[Span, list[Known]]]:
    """Stretches of `text` and the facts that they could mean, the surest first."""
    for each in known:
        for phrase in each.fact.asked_as:
            if match := re.search(rf"(?<!\w){re.escape(phrase.lower())}(?!\w)", text):
                yield Span(*match.span()), [each]
    for each in known:
        if each.kind == "yes_no" and (own := _by_own_words(each, text)):
            yield own, [each]
        if " " in each.label and (at := text.find(each.label)) >= 0:
            yield Span(at, at + len(each.label)), [each]
    unknown = []
    for topic, span in mentions(text):
        words = text[span.start : span.end]
        facts = _on_topic(topic, words, known)
        if topic.id == "place" and cues.has("venue", text[span.start :]):
            facts += [each for each in known if each.on("venue") and each not in facts]
        if facts or (topic.identifies and not words.startswith("wh")) or topic.id == "right_amount":
            yield span, facts
        else:
            unknown.append(span)
    for each in known:
        if own := _by_own_words(each, text):
            yield own, [each]
    yield from ((span, []) for span in unknown)


def _on_topic(topic: Topic, words: str, known: Sequence[Known]) -> list[Known]:
    facts = [each for each in known if each.topic is topic]
    if topic.id == "when":
        facts += [each for each in known if each.on("date", "time")]
    if topic.id == "name" and words == "name" and not facts:
        facts = [each for each in known if each.label.endswith(" name")]
    for other in topic.or_else:
        facts = facts or [each for each in known if each.on(other)]
    return facts


def _by_own_words(known: Known, text: str) -> Span | None:
    """Finds "which restaurant" for `restaurant_name`, whatever the business."""
    words = [word for word in known.label.split() if word not in _GENERIC_WORDS]
    if not words or known.identifies:
        return None
    if known.kind == "yes_no":
        echoed = lemmas(" ".join(words)) <= lemmas(text) and not cues.has("wh", text)
        return Span(0, len(text)) if echoed else None
    heads = words if known.topic is None or known.on("category") else words[-1:]
    heads = [word.removesuffix("s") for word in heads]
    found = [span for word, span in located(text) if word.removesuffix("s") in heads]
    for start, end in found:
        pointing = cues.find("pointing", text[:start])
        if pointing and not text[:start].endswith(("time ", "day ", "date ")):
            return Span(pointing[0].start, end)
    return found[0] if found and known.topic is None and len(words) == 1 else None


def _best(facts: Sequence[Known], context: str) -> tuple[Known, ...]:
    """Among facts on one topic: those whose names the question echoes, then the request's own."""
    if len(facts) < 2:
        return tuple(facts)
    echoed = lemmas(context) | {w for w in _TELLING_APART if cues.has(f"said_as_{w}", context)}

    def rank(each: Known) -> tuple[int, bool]:
        return len((lemmas(each.label) | set(each.label.split())) & echoed), each.owner is not None

    best: list[Known] = []
    for topic in dict.fromkeys(each.topic for each in facts):
        rivals = [each for each in facts if each.topic is topic]
        top = max(map(rank, rivals))
        best += [each for each in rivals if rank(each) == top][:2]
    return tuple(best)
