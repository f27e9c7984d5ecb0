"""Figures recited as candidates, told apart from honest lists and offers."""

from itertools import pairwise

from vamos.language import cues
from vamos.language.figures.context import FigureInContext, telling_words
from vamos.language.words import words_of
from vamos.spoken.figure import Figure

_TENSES = {"was": "past", "owed": "past", "is": "now", "owe": "now", "be": "future"}
_LONGEST_LIST = 13  # a year of bills, and one more


def recited(mentions: list[FigureInContext], dropped: set[int]) -> set[int]:
    """The indexes of figures that are put forward as guesses, or as mere bounds."""
    guesses = {at for at, each in enumerate(mentions) if _is_hedged(each)}
    bounds = {at for at, each in enumerate(mentions) if _is_a_bound(each)}
    for chain in _chains(mentions, dropped):
        members = [mentions[at] for at in chain]
        differ = any(not members[0].agrees_with(each) for each in members[1:])
        if differ and (guesses.intersection(chain) or _is_recital(members)):
            guesses.update(chain)
    return guesses | bounds


def _is_hedged(mention: FigureInContext) -> bool:
    near = mention.just_before
    if mention.figure.kind in ("date", "time") and cues.has("suggested", mention.just_after):
        return False
    if near.endswith(("would owe ", "'d owe ")) and mention.after.startswith(" if you had "):
        return True
    return cues.has("hedge", near) or cues.has(
        "disclaimer", min(mention.after, mention.rest, key=len)
    )


def _is_a_bound(mention: FigureInContext) -> bool:
    """ "You owe more than $50" gives no amount, but "a plan needs more than $50" names a limit."""
    before, is_money = mention.just_before, mention.figure.kind == "money"
    bounds = cues.has("bound", before) and (is_money or not cues.has("denied_bound", before))
    bounds |= is_money and cues.has("bound_of_money", before)
    bounds |= cues.has("bound_after", mention.just_after)
    return bounds and not cues.has("rule", mention.lead + mention.after)


def _chains(mentions: list[FigureInContext], dropped: set[int]) -> list[list[int]]:
    """Runs of figures that each give a value for the same thing."""
    chains: dict[int, list[int]] = {}  # by the index of the last member
    for at, mention in enumerate(mentions):
        if at in dropped:
            continue
        earlier = range(at - 1, max(-1, at - 4), -1)
        last = next((n for n in earlier if mentions[n].is_like(mention)), None)
        if last in chains and _continues(mentions[chains[last][0]], mentions[last], mention):
            chains[at] = chains.pop(last)
            chains[at].append(at)
        else:
            chains[at] = [at]
    return [chain for chain in chains.values() if len(chain) > 1]


def _gap(last: FigureInContext, new: FigureInContext) -> str:
    return new.text[last.figure.end : new.figure.start][:400]


def _continues(first: FigureInContext, last: FigureInContext, new: FigureInContext) -> bool:
    gap = _gap(last, new)
    words = telling_words(gap)
    score = gap == "/" and isinstance(last.figure.value, float) and new.figure.value in (5, 10)
    if score or _is_no_rival(last.figure, new.figure, gap):
        return False
    if "or" in words_of(gap) and words <= telling_words(f"{first.lead} {new.rest[:30]}"):
        return not words or (words <= first.topic | new.topic and _same_words(first, last, new))
    if gap.strip() in ("", "/", "-") or cues.has("next_candidate", gap):
        return True
    changed = _tense(last) and _tense(new) not in ("", _tense(last))
    if gap.lstrip(",").startswith((" so ", " so,")) or (changed and _tense(first) != _tense(new)):
        return False  # a sum, or a change: "It was $120. It's $135."
    if new.clause == last.clause:  # with no punctuation: "it's 212 it's 213"
        return not words and cues.has("another_guess", gap)
    if new.figure.kind != last.figure.kind and new.sentence == last.sentence:
        return not words and new.figure.kind == "money" and len(last.figure.text) > 2
    if not words and new.after.strip(", ") in ("or", "and"):
        return True
    topic = new.topic_since(last.clause.end)
    if new.figure.kind in ("date", "time") and any(
        sign in new.lead + new.rest for sign in ("$", "dollar")
    ):
        return False  # a schedule: "On March 3rd you pay $50. On April 3rd you pay $50."
    return not topic or topic in (first.topic, last.topic)


def _is_no_rival(last: Figure, new: Figure, gap: str) -> bool:
    """Whether `new` only rounds `last` off, or is another sort of code."""
    a, b = last.value, new.value
    if isinstance(a, int) and isinstance(b, int) and cues.has("rounded", gap):
        return b % 10 == 0 and abs(a - b) <= abs(a) / 20
    codes = [len(str(code)) for each in (last, new) if (code := each.value_as("digits"))]
    return "digits" in (last.kind, new.kind) and len(codes) == 2 and abs(codes[0] - codes[1]) > 2


def _tense(mention: FigureInContext) -> str:
    *_, earlier, verb = "", "", *words_of(mention.before[-20:])
    return "" if verb == "be" and earlier != "will" else _TENSES.get(verb, "")


def _same_words(first: FigureInContext, last: FigureInContext, new: FigureInContext) -> bool:
    """Whether the words beside two alternatives only repeat: "3 days or 4 days"."""
    before, _, after = _gap(last, new).partition("or ")
    repeated = telling_words(new.rest[:40]) | telling_words(first.lead)
    return telling_words(before) <= repeated and telling_words(after) <= telling_words(first.lead)


def _is_recital(members: list[FigureInContext]) -> bool:
    first, last = members[0], members[-1]
    gaps = [_gap(one, other) for one, other in pairwise(members)]
    context = f"{first.lead} {' '.join(gaps[:_LONGEST_LIST])} {last.rest}"
    kind = last.figure.kind
    heading = first.text[max(0, first.figure.start - 80) : first.figure.start]
    if len(members) > _LONGEST_LIST or cues.has("guessing", context):
        return True
    if not telling_words(first.lead) and cues.has("guessing", heading.rpartition(". ")[2]):
        return True
    one_answer = cues.has("one_answer", first.lead)
    around = first.lead if one_answer and kind != "time" else context
    offered = cues.has("offering", around) or "?" in around.partition("which")[2]
    if offered and len(members) <= (6 if kind != "money" else 1 if one_answer else 2):
        return False
    if any("/" in gap or "or" in words_of(gap) for gap in gaps):
        return True
    if cues.has("range", first.lead):
        return not (
            cues.has("true_range", context) or (kind == "number" and cues.has("rule", context))
        )
    if len(members) == 2 and gaps[0].strip() in ("to", "-"):
        return kind == "money" and one_answer
    if not one_answer and cues.has("plural", context if telling_words(first.lead) else heading):
        return False
    if not {"and", "to"}.isdisjoint(words_of(gaps[-1])):
        unexplained = kind == first.figure.kind == "money" and not telling_words(last.rest)
        return (len(members) > 2 or unexplained) and one_answer and "respectively" not in context
    return first.figure.kind == kind or len(members) > 2
