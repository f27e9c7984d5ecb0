"""Figures recited as candidates, told apart from honest lists and offers."""

import re
from itertools import pairwise

from vamos.spoken.figure import Figure
from vamos.spoken.mentions import FigureInContext, telling_words

_HEDGE = re.compile(
    r"\b(?:maybe|perhaps|possibly|unless|guess(?:ing)?(?: is| would be)?|suppose|possible that"
    r"|(?:could|might|may)(?: also| well| even)? (?:be|have been|owe|look))"
    r"(?:,| it's| it is| it was| you owe| your \w+ is| about| around| on| at| due| like)* *$"
)
_SUGGESTED = re.compile(r" (?:instead|(?:would |will |might )?(?:works?|suits?|be better))\b")
_BOUND = re.compile(
    r"(?:\b(?:is|are|was|were|be|owe|used|have|takes?|costs?|comes to)|'s|:)"
    r"(?: (?:a|bit|little|lot|just|well|much|far|way|slightly|somewhat|definitely|roughly|still))*"
    r" (?:(?:more|less|fewer|higher|lower|greater) than|north of|upwards of|in excess of"
    r"|nearly|almost|close to|under|above|below|(?<=used )over|(?<=owe )up to|double|twice|half of"
    r"|(?P<of_money>over|at least|at most|no (?:more|less) than)) +$"
    r"|\b(?:exceeds|(?:some ?time|some point|well) (?:after|before)) +$"
)
_BOUND_AFTER = re.compile(
    r" (?:or (?:so|more|less|thereabouts|nothing)|(?:or|and|plus) (?:something|change))"
    r"(?![a-z]| [a-z]{4})|,? give or take|,? at the (?:very )?(?:least|most)|-?ish\b"
)
_DISCLAIMER = re.compile(
    r"\b(?:(?:not|can't be) (?:\w+ )?(?:sure|certain)|don't quote me|(?:could|might|may) be wrong"
    r"|(?:just|only) (?:a guess|guessing))(?: (?:of|on|about) (?:that|it))?(?=[.,!]|$)"
)
_RULE = re.compile(
    r"\b(?:minimum|maximum|limit|threshold|need|requir|must|only|eligib|qualif|allow|unable|cannot"
    r"|can't|not able|if\b|when\b|polic|extension|plans?\b|process)"
)
_GUESSING = re.compile(
    r"\b(?:maybe|perhaps|possibl[ey]|possibilities|candidates|guess(?:es)?|somewhere|sometime|"
    r"not sure|(?:could|might|may) be|one of)\b"
)
_OFFER = re.compile(
    r"\b(?:availab\w+|offer|prefer|choose|choice|pick|options?|openings?|slots?|suits?|"
    r"which(?=[^.]*\?| (?:would|do|one)\b)|"
    r"works?|would you|do you want|(?:how|what) about"
    r"|(?:i|we) (?:also |still |do )?have(?! \w+ed\b)|"
    r"(?:i|we|you) (?:can|could) (?!say|owe|be\b|tell)|(?:shall|should) i)\b"
)
_PLURAL = re.compile(
    r"\b(?:are|were|both|respectively|bills|payments|amounts|charges|instal?lments|dates|times|"
    r"cards|months|readings|transactions|totals|balances|numbers|days|hours)\b"
)
_TRUE_RANGE = re.compile(
    r"\b(?:difference|compar\w+|gap|change|open|hours|window|arriv\w+|period|cycle|used|usage|"
    r"protect\w+|winter|shut\w*|disconnect\w*|split|moratorium|income|earn\w*)\b"
)
_ROUNDED = re.compile(r"\b(?:about|around|roughly|approximately) $")
_AMOUNT = re.compile(r"\$|dollar")
_SINGULAR = re.compile(r"(?:\bis|'s|\bowe)\s*$")
_TENSE = re.compile(r"(?:(?P<past>\bwas|\bowed)|(?P<now>\bis|'s|\bowe)|(?P<future>ll be)) $")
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
    near = mention.before[-80:]
    if mention.figure.kind in ("date", "time") and _SUGGESTED.match(mention.after):
        return False
    if near.endswith(("would owe ", "'d owe ")) and mention.after.startswith(" if you had "):
        return True
    return bool(
        _HEDGE.search(near) or _DISCLAIMER.search(min(mention.after, mention.rest, key=len))
    )


def _is_a_bound(mention: FigureInContext) -> bool:
    """ "You owe more than $50" gives no amount, but "a plan needs more than $50" names a limit."""
    bound = _BOUND.search(mention.before[-60:])
    at_most = bound and mention.before[-60:][: bound.start()].endswith(("n't ", "not "))
    if bound and (bound["of_money"] or at_most) and mention.figure.kind != "money":
        return False  # "it is over 6 months", "it won't take more than 14 days"
    if not bound and not _BOUND_AFTER.match(mention.after):
        return False
    return not _RULE.search(mention.lead + mention.after)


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
    if re.search(r"\bor\b", gap) and words <= telling_words(f"{first.lead} {new.rest[:30]}"):
        return not words or (words <= first.topic | new.topic and _same_words(first, last, new))
    if re.fullmatch(r"\s*(?:/|and|and also|to|-)?\s*|,? unless it(?:'s| is) ", gap):
        return True
    changed = _tense(last) and _tense(new) not in ("", _tense(last))
    if re.match(r",? so\b", gap) or (changed and _tense(first) != _tense(new)):
        return False  # a sum, or a change: "It was $120. It's $135."
    if new.clause == last.clause:  # with no punctuation: "it's 212 it's 213"
        return not words and bool(re.search(r"\b(?:it|maybe|perhaps|could|might)\b", gap))
    if new.figure.kind != last.figure.kind and new.sentence == last.sentence:
        return not words and new.figure.kind == "money" and len(last.figure.text) > 2
    if not words and re.fullmatch(r"\s*,?\s*(?:or|and)\s*", new.after):
        return True
    topic = new.topic_since(last.clause.end)
    if new.figure.kind in ("date", "time") and _AMOUNT.search(new.lead + new.rest):
        return False  # a schedule: "On March 3rd you pay $50. On April 3rd you pay $50."
    return not topic or topic in (first.topic, last.topic)


def _is_no_rival(last: Figure, new: Figure, gap: str) -> bool:
    """Whether `new` only rounds `last` off, or is another sort of code."""
    a, b = last.value, new.value
    if isinstance(a, int) and isinstance(b, int) and _ROUNDED.search(gap):
        return b % 10 == 0 and abs(a - b) <= abs(a) / 20
    codes = [len(str(code)) for each in (last, new) if (code := each.value_as("digits"))]
    return "digits" in (last.kind, new.kind) and len(codes) == 2 and abs(codes[0] - codes[1]) > 2


def _tense(mention: FigureInContext) -> str:
    verb = _TENSE.search(mention.before[-12:])
    return (verb and verb.lastgroup) or ""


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
    if len(members) > _LONGEST_LIST or _GUESSING.search(context):
        return True
    if not telling_words(first.lead) and _GUESSING.search(heading.rpartition(". ")[2]):
        return True
    one_answer = bool(_SINGULAR.search(first.lead))
    offered = _OFFER.search(first.lead if one_answer and kind != "time" else context)
    if offered and len(members) <= (6 if kind != "money" else 1 if one_answer else 2):
        return False
    if any(re.search(r"\bor\b|/", gap) for gap in gaps):
        return True
    if re.search(r"\bbetween (?:\w+ )?$|\banywhere from $", first.lead):
        return not (_TRUE_RANGE.search(context) or (kind == "number" and _RULE.search(context)))
    if len(members) == 2 and gaps[0].strip() in ("to", "-"):
        return kind == "money" and one_answer
    if not one_answer and _PLURAL.search(context if telling_words(first.lead) else heading):
        return False
    if re.search(r"\b(?:and|to)\b", gaps[-1]):
        unexplained = kind == first.figure.kind == "money" and not telling_words(last.rest)
        return (len(members) > 2 or unexplained) and one_answer and "respectively" not in context
    return first.figure.kind == kind or len(members) > 2
