"""Figures that the speaker denies, or takes back."""

import re

from vamos.spoken.mentions import FigureInContext, telling_words
from vamos.spoken.tokens import plain

_NOT = r"(?:\b(?:not|never|no longer|neither|nor|isnt|wasnt|dont|doesnt)|n't)"
_THING = r"(?:amount|balance|bill|total|figure|date|time|number|address|e-?mail|price|fee|answer)"
# Words through which a negation still reaches the figure: "does not come to $214.07".
_THROUGH = (
    r"(?:actually|really|exactly|possibly|anywhere|near|quite|even|currently|in fact|be|been|going|"
    r"gonna|to|on|at|for|in|of|a|an|your|us|you|due|owe|owed|owing|equal|come|comes|cost|total|"
    r"have|charged?|billed|arrive|"
    rf"ending|ends?|call|with|card|one|scheduled|booked|set|say|said|mean|show|showing|{_THING})"
)
_DENIED_BEFORE = re.compile(
    rf"""(?:
        {_NOT} (?:\ the)? (?:\ {_THROUGH}){{0,5}}
      | \b(?:rather\ than|instead\ of|as\ opposed\ to)
            (?:\ (?:the|usual|original|{_THROUGH})){{0,5}}
      | (?<!n't\ see\ )(?<!n't\ owe\ )(?<!n't\ pay\ )
            \b(?:anything|any\ \w+)\ (?:but|except|other\ than)
      | \b(?:nowhere\ (?:near|close\ to)|far\ from|there(?:'s|\ is|\ was|\ will\ be)\ no)
      | (?:\bno|{_NOT}\ (?:see|find)\ (?:a|an|any))\ (?:charge|payment|{_THING})\ (?:of|for)
      | \bif\ (?:[a-z]+\ ){{1,3}}(?:were|had\ been)
      | \bcannot\ be (?:\ {_THROUGH}){{0,2}}
      | (?: (?:{_NOT}|\bcannot) \ (?:think|believe|say|saying|confirm|sure|certain|true|the\ case|
                know|telling\ you|tell\ you|guarantee|promise)
          | \b(?:i\ doubt|no\ idea|unsure|unlikely|false\ that|wonder|no(?:body|\ one)\ sa\w+)
          | \b(?:let\ me|i'll|i\ will)\ (?:check|see|find\ out)\ (?:if|whether)
        )
            (?:\ (?!but\b|so\b|and\b|until\b|why\b|how\b|when\b|because\b)[a-z']+){{0,6}}
            (?:\ is|\ was|'s|\ owe|\ be)(?:\ {_THROUGH}){{0,3}}
      | \b(?:mistakenly|incorrectly|wrongly|wrong\ to|wrong\ when\ i|misspoke\ when\ i)
            \ (?:said|say|told\ you|quoted|gave\ you)(?:\ [a-z']+){{0,4}}
      | \b(?:ignore|disregard|forget|scratch)(?:\ the|\ about|\ what\ i\ said\ about){{0,2}}
    )[\ "'(]*$""".replace("no longer", r"no\ longer").replace("in fact", r"in\ fact"),
    re.VERBOSE,
)
_CANNOT_HAVE = re.compile(  # of a date or a time
    r"(?:can't|cannot|couldn't|could not|unable to|n't able to|not able to) "
    r"(?:move|push|extend|change|book|reserve|schedule|get|do|offer|seat)"
    r"(?: (?:you|it|that|in|out|back|a table|(?:the|your) (?:due date|booking|reservation)))*"
    r"(?: to| for| at| on)? $"
    r"|\b(?:nothing|no (?:tables?|openings?|slots?|availability))(?: available| open| free| left)?"
    r" (?:for|at|on) $|\b(?:have|has|had) no $"
)
_NOT_TO_BE_HAD = re.compile(
    r"(?: is|'s)(?: (?:not|no longer) (?:available|open|free)| unavailable| sold out"
    r"|(?: already)? taken(?! care)| (?:fully|completely) booked)\b| isn't (?:available|open|free)"
    r"| (?:won't|doesn't) work"
)
_TIME_OF_DAY = re.compile(r"\d:\d\d|\b[ap]\.?m\b|\d[ap]m|\bat \w|morning|noon|evening")
_ONLY_LOOKS_NEGATIVE = re.compile(
    r"(?:\b(?:why|or) not|(?:n't|\bnot) forget(?: the| about)*|\bhave to [a-z ]*"
    r"|\b(?:they|it|we|i) do(?:es)?(?:n't| not))\s*$"
)
_WRONG = (
    r"(?:wrong|incorrect|inaccurate|false|(?:a|an|my) (?:mistake|error|typo|slip)|"
    r"the wrong \w+|out of date|outdated)"
)
_RIGHT = (
    rf"(?:right|correct|accurate|true|(?:the|your) (?:right |correct |actual |current )?{_THING})"
)
_IS_WRONG = (
    rf"(?:(?: is| was|'s| would be| were| are| turn\w+ out to be) (?:actually |all |just )?{_WRONG}"
    rf"|(?:(?: is| was|'s) (?:[a-z]+ly )?not| isn't| wasn't| can't be) (?:quite |actually )?"
    rf"(?:{_RIGHT}|it\b|what (?:you owe|i meant))| is no longer (?:valid|{_RIGHT}))\b"
)
_DENIED_AFTER = re.compile(
    rf"(?:,? which| figure| amount| i (?:gave|quoted|mentioned|said)(?: you)?(?: earlier)?)*"
    rf"{_IS_WRONG}"
    r"|(?:\.{2,}|,|…) ?not[.!]*$"
)
_ANSWERED_NO = re.compile(
    r"\? (?:no|nope|no idea|i (?:\w+ )?(?:don't|couldn't|can't) (?:know|say|tell))\s*[.,!]"
)
_REPORTED = re.compile(
    r"\b(?:(?:i|you) (?:said|told you|quoted|mentioned|thought)|used to)(?: [a-z']+){0,4} $"
)
_CONTRADICTED = re.compile(
    r"(?: earlier| before)?[,.]? (?:but|however,?) (?:actually,? )?"
    r"(?:it|that|the (?:correct|right|actual) \w+)(?:'s| is| was| should be)"
    r"(?: actually| really)? $"
    r"|,? but (?:that|it)(?:'s| is) (?:no longer|not) (?:right|correct|so|true|the case)\b"
    r"|,? but i (?:can't|cannot|don't|do not) (?:confirm|verify|see) (?:that|it)\b"
)
_WITHDRAWAL = re.compile(
    rf"""\b(?:(?:scratch|strike|ignore|disregard|forget)\ (?:that|what\ i\ (?:just\ )?said)
            (?=\s*(?:[^\sa-z]|$|it|i\b|you|the|that|last|{_THING}))
      | (?:ignore|disregard|forget|retract|withdraw|take\ back)
            \ (?:the|my|that)\ (?:last\ |earlier\ |previous\ )?(?:{_THING}|statement)
      | i\ (?:misspoke|misread|lied|was\ wrong|was\ mistaken|retract\ that
              | take\ (?:that|it)\ back | made\ (?:that|it)\ up
              | (?:got|read)\ (?:that|it)\ (?:wrong|backwards?)
              | made\ (?:a\ mistake|an\ error)(?!\ with|\ in|\ on))
      | (?:gave\ you|told\ you|quoted|opened|pulled\ up|had|read|looking\ at|looked\ at)\ the\ wrong
      | that(?:'s|\ is|\ was)\ (?:for\ )?
            (?:some(?:one|body)\ else(?:'s)?
              | (?:a\ different|another|the\ wrong)\ (?:account|customer))
      | (?:wait|oops|sorry),?\ that(?:'s|\ is|\ was)\ (?:last\ \w+'s|(?:an|the)\ old)
      | let\ me\ correct | correction | (?:sorry|oops),?\ wrong\ (?:account|{_THING})
      | just\ kidding | never\ ?mind(?=[.,!]|\ that)
      | no,?(?:\ sorry,?)?\ it(?:\ isn't|'s\ not|\ is\ not)(?=[.,!]|$)
      | (?:actually|wait),?\ no(?=[.!]*$)
    )\b""",
    re.VERBOSE,
)
_CALLED_WRONG = re.compile(
    rf"\b(?:(?:that|this|those)(?: {_THING})?|(?:what|the {_THING}) i (?:just )?"
    rf"(?:said|gave|quoted|told)(?: you)?(?: earlier| before)?){_IS_WRONG}"
)
_CONDITIONAL = re.compile(
    r"\b(?:if|whether|unless|think|feel|believe|don't|not|case|so)\b[a-z ]{0,20}$"
)
_CORRECTION = re.compile(
    r"\b(?:i meant?|make (?:that|it)|or rather|my (?:mistake|bad|error)|should (?:be|have said)|"
    r"the (?:correct|right|actual) \w+ is)\b"
)
_HESITATION = re.compile(
    r"\b(?:sorry|actually|no|nope|wait|rather|oops|apologies|apologi[sz]e|excuse me|pardon)\b"
)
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
    before = re.sub(r"[ \t]+", " ", mention.before[-120:])
    after = re.sub(r"[ \t]+", " ", mention.after)
    if after_denial and re.fullmatch(r",? n?or (?:on |at )?", before):
        return True
    if before.endswith("~~") and after.startswith("~~"):  # struck out
        return True
    if _DENIED_AFTER.match(after) or (_REPORTED.search(before) and _CONTRADICTED.match(after)):
        return True
    if _ANSWERED_NO.match(after) and len(telling_words(mention.lead) - {"do"}) <= 1:
        return True
    kind = mention.figure.kind
    of_a_thing = kind == "date" and before.endswith((" on ", " due ", " from ", " of "))
    taken = _NOT_TO_BE_HAD.match(after) and not of_a_thing
    if kind in ("date", "time") and (taken or _CANNOT_HAVE.search(before)):
        # "7 pm on March 3rd is taken" rules out the hour, and leaves the day.
        around = mention.text[mention.clause.start : mention.clause.end]
        return kind == "time" or not _TIME_OF_DAY.search(around)
    if mention.figure.text.lower() == "anything":  # "you don't owe anything" states a zero
        return False
    return bool(_DENIED_BEFORE.search(before) and not _ONLY_LOOKS_NEGATIVE.search(before))


def new_words(reply: str) -> frozenset[str]:
    """The words of a reply that do more than doubt or acknowledge."""
    return telling_words(plain(reply).lower()) - _DOUBTING


def withdraws(text: str, reply_to: str = "") -> bool:
    """Whether a sentence takes back what the speaker said before, and names no other mistake.

    In reply to words with a subject of their own, "that's not right" is about those.
    """
    if new_words(reply_to) and not re.search(r"wrong account|amount|figure", text.lower()):
        return False
    for sentence in re.split(r"[.!;]\s+", plain(text).lower()):
        found = _WITHDRAWAL.search(sentence) or _CALLED_WRONG.search(sentence)
        if found and "?" not in sentence and not _CONDITIONAL.search(sentence[: found.start()]):
            rest = _CALLED_WRONG.sub(" ", _WITHDRAWAL.sub(" ", sentence))
            if telling_words(rest) <= _OF_A_WITHDRAWAL:
                return True
    return False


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
            if first.agrees_with(last) and _subject(last) <= first.topic:
                taken_back.add(earlier)
    return taken_back


def _subject(mention: FigureInContext) -> frozenset[str]:
    """The topic without the words that deny."""
    denying = r"\w+n't|never|longer|does|do|said|earlier|wrong|incorrect|ignore|disregard|what"
    return frozenset(word for word in mention.topic if not re.fullmatch(denying, word))


def _taken_back_after(mentions: list[FigureInContext], at: int, denied: set[int]) -> set[int]:
    """What the words between this figure and the next take back."""
    gap = mentions[at].after
    recent = range(at, max(-1, at - _LOOK_BACK), -1)
    following = mentions[at + 1] if at + 1 < len(mentions) else None
    rival = next((n for n in recent if following and mentions[n].is_like(following)), None)
    withdrawal = _WITHDRAWAL.search(gap) or _CALLED_WRONG.search(gap)
    if withdrawal and not _CONDITIONAL.search(gap[: withdrawal.start()]):
        near = len(re.findall(r"[.!?]\s", gap[withdrawal.end() :])) <= 2
        oldest = mentions[at].sentence - 1
        if following and rival is not None and near and mentions[rival].sentence >= oldest:
            return {_replaced(mentions, rival, following)}
        return {n for n in recent if mentions[n].sentence == mentions[at].sentence}
    if following is None or rival is None or at + 1 in denied:
        return set()
    gap = following.before
    correction, hesitation = _CORRECTION.search(gap), _HESITATION.search(gap)
    if not (correction or hesitation):
        return set()
    rival = _replaced(mentions, rival, following)
    if mentions[rival].agrees_with(following):
        return set()
    if correction:
        subject = telling_words(gap[correction.end() :])
        firm = correction[0] not in ("should be", "make it") or hesitation
        if firm and subject <= telling_words(mentions[rival].lead) | {"total", "amount"}:
            return {rival}
    if hesitation:
        marker_at = following.figure.start - len(gap) + hesitation.start()
        known = telling_words(f"{mentions[rival].lead} {mentions[rival].rest[:40]}")
        if following.sentence == mentions[rival].sentence:
            known = mentions[rival].topic | telling_words(mentions[rival].lead)
        subject = following.topic_since(min(marker_at, following.clause.start))
        at_once = following.sentence == mentions[at].sentence and not telling_words(gap)
        if at_once and not re.match(r" (?:is|was|of|would|will)\b", following.after):
            return {rival}
        if subject <= known and len(telling_words(gap[: hesitation.start()])) <= 5:
            return {rival}
    return set()


def _replaced(mentions: list[FigureInContext], nearest: int, new: FigureInContext) -> int:
    """The figure that a correction replaces: one on its topic, or else the nearest."""
    for at in range(nearest, max(-1, nearest - _LOOK_BACK), -1):
        if new.topic and new.topic <= mentions[at].topic and mentions[at].is_like(new):
            return at
    return nearest
