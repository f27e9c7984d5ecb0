"""What the agent is doing in a turn: each thing that it asks, and each thing that it states."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Literal

from vamos.callers import cues
from vamos.callers.acts import ASKING, TELLING, AgentAct, clause_of, clauses_of, guessed, ruled
from vamos.callers.topics import TOPICS, topics_in
from vamos.language import Clause, find_phrases, normalise, sentences, words_of
from vamos.language.grammar import AUXILIARIES
from vamos.language.meaning import dialogue_acts

Form = Literal["invitation", "presence", "courtesy", "check", "offer", "open"]

_FORMS: dict[AgentAct | None, Form] = {
    "invites": "invitation",
    "presence": "presence",
    "courtesy": "courtesy",
    "reads_back": "check",
    "proposes": "offer",
}
_SAYS_LITTLE: frozenset[AgentAct] = frozenset({"informs", "intends", "pleasantry"})
"""Acts whose phrases are so common that the clause may well do something else too."""
_OUTCOMES: tuple[AgentAct, ...] = ("reports", "refuses", "limits", "declined", "no_match")
_EITHER_OR = {("check", "check"), ("check", "open"), ("offer", "offer")}
_NO_DEEDS = ("confirmed", "received", "completed")  # often said of a verification
_LONGEST_TURN = 4000

_WH = r"(?:what|which|when|where|whereabouts|who|whom|whose|why|how)"
_AUX = r"(?:do|does|did|would|will|can|could|shall|should|may|might|ought|are|was|were|am)"
_START = r"(?:^|(?<=[,:;] )|" + "|".join(
    rf"(?<=\b{word} )" for word in ("and", "or", "so", "but", "now", "sure", "okay", "thanks")
)
_QUESTION = re.compile(
    rf"\b(?:(?<!'s )(?<!\bis ){_WH}(?! (?:is|was) (?:due|why|a|an)\b)"
    rf"(?:(?: [\w']+){{0,6}}? (?:{_AUX}|have) (?:you|i|we)|(?:'s|(?: \w+){{0,2}} (?:is|are|was))"
    r" (?:your|the))"
    rf"|{_START})(?:(?:at|in|on|for|to|from|under|with) )?{_WH}(?:'s|'d)?(?<!, which)"
    r"(?! (?:i|you|we|it|the|your|that|they|this|a|means|is due|is why|was due)\b)"
    r"|(?<!'s )(?<!\bis )(?:what|which) (?:time|date|day|kind|type|sort|name|one|card|else)"
    rf"|(?<!\bso )(?<!\bwe )(?<!\bi )(?<!\bto ){_AUX} (?:you|i|we)(?<!should you)"
    r"|(?:is|are|was) there|have you"
    rf"|{_START})(?<!ahead and )"
    r"(?:(?:is|was|does|would|will|did|has) (?:that|this|it|your|the|everything)|press"
    r"|any (?!time\b|(?:\w+ ){1,4}(?:will|are|is|gets?) )\w+)"
    r"|(?:in|at|on|for|near) (?:where|(?:which|what) \w+)(?=\W*$| and )"
    r"|^(?:name|specify|choose|pick|select|provide) (?:the|an?|your))(?!\w)"
)
"""Where the word order of a question begins. Recognition often leaves out the question mark."""
_TAG = re.compile(
    r"(?:\w,? please|^(?:okay|ok|right|correct|yes)"
    r"|(?<!'s)(?<! is)(?<!all) (?:right|correct|okay|ok|yes)"
    r"|(?<=\w{3} )(?<!will )(?<!'ll )(?<!can )go ahead|you confirm"
    r"|(?<!'re)(?<!'s)(?<! is)(?<! are) all good)\W?$"
)
"""Makes a question of the words before it: "Four two, correct"."""
WH = re.compile(rf"\b{_WH}\b")
_POLAR = re.compile(rf"(?:\W*\b(?:and|so|or|okay|also|now|just)\b)*\W*(?:{_AUX}|is|has|have|any)\b")
_VERB = re.compile(r"\b(?:\w+ed|\w+'s|\w+'re|is|are|was|were|has|have|will|thanks?|no)\b")
_PROGRESSIVE = re.compile(
    r"(?<!while it's )(?<!while it is )\bbeing \w+"
    r"|(?:^|, |\b(?:i'm|i am|we're|we are) )(?:just |now )?"
    r"(?!\w*thing|seeing|showing|looking forward)\w{2,}ing\b(?!.* (?:is|are|will|has)\b)"
)
_AGAIN = re.compile(r"^sorry\?$|\bagain\??$")
_A_SIDE_QUESTION = re.compile(
    r"(?!.*(?:\d|\b(?:one|right|correct|okay|that|mean|say|want|work)\b))"
    r"(?:(?:is|was) (?:this|it) (?:(?:for )?an?|your first|you who) (?!yes|go\b|deal)"
    r"|(?:could|might) (?:it|some\w+|any\w+) |has (?:it|the|your) |is the .* at all)"
)
"""A yes-or-no question that asks for news, and confirms nothing: "Has it turned up yet?"."""
_EXCLAMATION = re.compile(
    r"(?:\w+,? ){0,2}(?:what an? [\w ,]+|how (?:very )?(?!many|much|long|come|soon|early|late)"
    r"\w{3,}(?:, \w+| for you| that (?:is|must be))?)[.!]?"
)
_RELATIVE = re.compile(r",? which (?:(?:will|would|is|also) |\w+s (?:the|your|it|out)\b)[^?]*")
"""As in "Shall I order it, which cancels the old card?", where "which" asks nothing."""
_WANT_IT = re.compile(r"(?:so |and )?(?:want|wanna) (?!(?:to )?(?:give|tell|read|shoot)\b)")
_UNDERSTOOD = re.compile(
    r"(?:^|, |\b(?:we|you|that|sounds?|all) )"
    r"(?:okay|ok|all right|alright|good|cool|fair|got it|understand|understood)\W*$"
)
_ADVICE = re.compile(
    r"\w+ (?:give .{1,80} an? (?:call|ring|try|shout)|tell (?:them|her|him|your))\b"
)
_FIGURE = re.compile(r"\d|\bdollars\b")
_UNFINISHED = re.compile(
    r"(?:[,:;—-]|\.\.\.|\b(?:and|but|or|the|a|an|of|your|because|is|are|um|uh)\.?)$"
)
_LIST_ITEM = re.compile(r"[.,;:]?\s*\n\s*(?:[-*•]|\d{1,2}[.)])\s+")


@dataclass(frozen=True)
class Ask:
    text: str
    sentence: str
    """The whole sentence, whose start may say what the question is about."""
    form: Form
    sure: bool = True

    @property
    def polar(self) -> bool:
        return bool(_POLAR.match(self.text))


@dataclass(frozen=True)
class Told:
    """One clause of a statement."""

    text: str
    acts: frozenset[AgentAct]
    sure: bool
    informs: bool
    """It says something beyond pleasantries."""
    guess: AgentAct | None = None
    """The act that the model added to those of its phrases."""


@dataclass(frozen=True)
class AgentTurn:
    text: str
    asks: tuple[Ask, ...]
    statements: tuple[str, ...]
    question: bool
    """It ends by asking something."""
    names: frozenset[str]
    """Its capitalised words, in lower case, but for those that begin a sentence."""

    def last(self, *forms: Form) -> Ask | None:
        return next((ask for ask in reversed(self.asks) if ask.form in forms), None)

    def states(self, *acts: AgentAct, guessing: bool = False) -> bool:
        """An unsure guess counts only if `guessing`, or if there is no question to go by."""
        guessing |= not self.last("offer", "check", "open")
        return any((t.sure or guessing) and not t.acts.isdisjoint(acts) for t in self.told)

    @cached_property
    def told(self) -> tuple[Told, ...]:
        return tuple(told for statement in self.statements for told in told_in(statement))

    @property
    def _clauses(self) -> Iterator[Clause]:
        return (clause for statement in self.statements for clause in clauses_of(statement))

    @cached_property
    def asks_repeat(self) -> bool:
        asked = (_asks_repeat(ask, guessing=not self.has_outcome) for ask in self.asks)
        return self.states("asks_repeat") or any(asked)

    @property
    def farewell(self) -> bool:
        return any("goodbye" in told.acts for told in self.told[-2:])

    @property
    def needs_answer(self) -> bool:
        """Even from a caller who has said goodbye."""
        return self.last("check", "offer", "open") is not None and not self.farewell

    @property
    def informs(self) -> bool:
        return any(told.informs for told in self.told)

    @property
    def answers(self) -> bool:
        """It informs, in words that could hardly be mere filler while the agent works."""
        plain = (told for told in self.told if told.informs)
        return any(told.sure or _FIGURE.search(told.text) for told in plain)

    @property
    def only_checks_understanding(self) -> bool:
        """It ends an answer with "Okay?" or "We all good?", and proposes nothing."""
        ask = self.asks[-1] if self.asks else None
        if not ask or ask.form not in ("check", "offer") or not _UNDERSTOOD.search(ask.text):
            return False
        proposes = any("intends" in told.acts for told in self.told) or "$" in ask.text
        counters = ask.form == "offer" and self.states("limits", "refuses")
        return self.answers and not (
            proposes or counters or re.search(r"\byou(?:'d)? (?:want|like)", self.text)
        )

    @property
    def transfers(self) -> bool:
        """It announces a transfer, and waits for no answer."""
        return not self.asks and any(told.sure and "transfers" in told.acts for told in self.told)

    @property
    def holding(self) -> bool:
        """Its last words of any weight promise more, as "one moment" does."""
        for told in () if self.asks else reversed(self.told):
            if told.informs or told.acts - {"pleasantry"}:
                promises = told.acts - {told.guess} & {"working", "transfers"}
                return bool(promises) and not told.informs
        return False

    @property
    def in_progress(self) -> bool:
        """It ends on something being done: "pushing that through", "it is being submitted"."""
        ends = (
            not self.asks
            and self.told
            and not any(ruled(each, _OUTCOMES) for each in self._clauses)
        )
        last = self.told[-1] if ends else None
        return bool(last and (last.guess == "working" or _PROGRESSIVE.search(last.text)))

    @property
    def has_outcome(self) -> bool:
        """It surely says that a change was made, or could not be."""
        return any(told.sure and not told.acts.isdisjoint(_OUTCOMES) for told in self.told)

    @property
    def unfinished(self) -> bool:
        return bool(_UNFINISHED.search(self.text))


def plain(text: str) -> str:
    """Lower case on one line, with lists run on and no markup."""
    return _one_line(text).lower()


def _one_line(text: str) -> str:
    text = normalise(_LIST_ITEM.sub(", ", text[-_LONGEST_TURN:]))
    return " ".join(re.sub(r'["()]', "", text).split())


@lru_cache(maxsize=4096)
def read(heard: str) -> AgentTurn:
    cased = _one_line(heard)
    pieces = [cased[start:end] for start, end in sentences(cased)]
    parts = [(piece.lower(), *_split(piece.lower())) for piece in pieces]
    invites = bool(parts) and any(ask.form == "invitation" for ask in parts[-1][2])
    asks: list[Ask] = []
    statements: list[str] = []
    question = False
    for sentence, statement, own in parts:
        # A speaker who marks "Anything else?" as a question meant its full stops too.
        marked = invites and cased.endswith("?") and sentence.endswith((".", "!"))
        if marked and own and (WH.match(own[0].text) or own[0].polar):
            statement, own = sentence, ()
        statements += [statement] if statement else []
        if asks and invites and any("reports" in told.acts for told in told_in(statement)):
            asks = [ask for ask in asks if ask.form != "offer"]  # done without waiting for a yes
        asks += own
        question = bool(own)
    names = (name.lower() for piece in pieces for name in re.findall(r"(?<= )[A-Z]\w+", piece))
    return AgentTurn(cased.lower(), tuple(asks), tuple(statements), question, frozenset(names))


@lru_cache(maxsize=16384)
def told_in(statement: str) -> tuple[Told, ...]:
    return tuple(map(_told, clauses_of(statement)))


def _told(clause: Clause) -> Told:
    acts = by_rule = ruled(clause, TELLING) or _terse_report(clause)
    sure = True
    said, figure = _words_of_weight(clause), bool(_FIGURE.search(clause.text))
    if said and acts <= _SAYS_LITTLE:
        act, sure = guessed(clause, TELLING)
        is_an_offer = act == "transfers" and "intends" in acts and "will" not in clause.words
        repeats_itself = act == "asks_repeat" and (figure or clause.words == ("again",))
        if act and not (is_an_offer or repeats_itself) and (sure or acts <= {"intends", "informs"}):
            acts |= {act}
    if "working" in acts and not acts & set(_OUTCOMES):
        informs = _goes_on_to_answer(clause)
    elif acts - _SAYS_LITTLE:
        informs = not acts <= {"goodbye", "asks_repeat", "transfers", "intends", "pleasantry"}
    else:
        is_plain = said == sum(word not in ",;:" for word in clause.words)
        chatter = "pleasantry" in acts and sure and "informs" not in acts
        informs = "$" in clause.text or ((said >= 3 or is_plain) and (figure or not chatter))
    return Told(clause.text, acts, sure, informs, next(iter(acts - by_rule), None))


def _terse_report(clause: Clause) -> frozenset[AgentAct]:
    """ "Dispute opened for $40" is read as if it had its "has been"."""
    for at, word in enumerate(clause.words[:2]):
        is_a_deed = word.endswith("ed") and word not in _NO_DEEDS and not any(clause.negated)
        if is_a_deed and AUXILIARIES.isdisjoint(clause.words):
            return ruled(clause_of(f"been {' '.join(clause.words[at:])}", asks=False), ("reports",))
    return frozenset()


def _words_of_weight(clause: Clause) -> int:
    """How many words are neither fillers nor in a pleasantry, which runs to the next comma."""
    words = clause.words
    idle = {at for at, word in enumerate(words) if word in ",;:"}
    idle.update(at for span in cues.find("filler", words) for at in range(*span))
    if ruled(clause, ("pleasantry",)):
        for start, end in find_phrases(dialogue_acts("agent")["pleasantry"].phrases, words):
            before = (at for at in range(start, 0, -1) if words[at - 1] in (",", "and"))
            after = (at for at in range(end, len(words)) if words[at] == ",")
            idle.update(range(next(before, 0), next(after, len(words))))
    return len(words) - len(idle)


def _goes_on_to_answer(clause: Clause) -> bool:
    """As in "let me check, your balance is $5", and not "let me check what is due"."""
    spans = find_phrases(dialogue_acts("agent")["working"].phrases, clause.words)
    rest = " ".join(clause.words[spans[-1].end :]) if spans else ""
    answers = re.search(r"\b(?:is|are|was|has|owe)\b(?! being)|:", rest)
    return bool(answers) and not re.match(r"[^,:]*\b(?:if|whether|what|which|while|when)\b", rest)


@lru_cache(maxsize=16384)
def _split(sentence: str) -> tuple[str, tuple[Ask, ...]]:
    """What a sentence states, and each thing that it asks."""
    if _EXCLAMATION.fullmatch(sentence):
        return sentence, ()
    starts = _question_starts(sentence)
    if not starts:
        if not _asks_as_a_whole(sentence):
            return sentence, ()
        ask = _ask(sentence, sentence)
        # "You owe ten dollars, okay?" both tells and asks.
        return sentence if ask.form == "check" and _TAG.search(sentence) else "", (ask,)
    ends = [*starts[1:], len(sentence)]
    texts = [sentence[start:end].strip() for start, end in zip(starts, ends, strict=True)]
    lead = sentence[: starts[0]].strip()
    if lead.endswith(", or"):  # "Cancel it, or would you rather move it?"
        lead, texts[0] = "", f"{lead} {texts[0]}"
    if _is_bare_topic(lead.removesuffix(" and")) and lead.endswith((",", " and")):
        lead, texts = "", [lead, *texts]  # "A preferred time and which city?"
    return lead, tuple(_joined([_ask(text, sentence) for text in texts]))


def _question_starts(sentence: str) -> list[int]:
    located = [(w, at.start()) for at in re.finditer(r"\S+", sentence) for w in words_of(at[0])]
    words = [word for word, _ in located]
    spans = [found.span() for found in _QUESTION.finditer(sentence)]
    tasks = {span.start + 1 for span in cues.find("own_task", words)}
    for start, end in cues.find("opener", words):
        if end not in tasks and not _ADVICE.match(sentence, located[start][1]):
            spans.append((located[start][1], located[end - 1][1] + 1))
    starts, reached = [], 0
    for start, end in sorted(spans):
        starts += [start] * (start >= reached)
        reached = max(reached, end)
    return starts


def _asks_as_a_whole(sentence: str) -> bool:
    """Whether a sentence without the word order of a question is one all the same."""
    if sentence.endswith("?"):
        return True
    clause = clause_of(sentence, asks=False)
    if ruled(clause, ("working",)):
        return False
    asking = ruled(clause, ASKING) - {"courtesy"}  # "Please call back" takes no yes
    if (_TAG.search(sentence) and " " in sentence) or asking:
        return True
    if _is_bare_topic(sentence.rpartition(": ")[2]):  # "One more thing: your phone number."
        return True
    if ruled(clause, TELLING) or not _words_of_weight(clause):
        return False
    act, sure = guessed(clause, ASKING + TELLING)
    return sure and act in ASKING


def _is_bare_topic(sentence: str) -> bool:
    """As in "And your date of birth", where recognition has lost the question mark."""
    items = [
        re.sub(r"^(?:(?:and|or|now|so|okay|then|also|just|your|the|an?|preferred)\b ?)+", "", item)
        for item in re.split(r", | and | or ", sentence.rstrip(",.?"))
    ]
    if any(len(item.split()) > 6 for item in items) or _VERB.search(" ".join(items)):
        return False
    bare = [re.sub(r" (?:first|too|next|on file|on the account)$", "", each) for each in items]
    named = [any(topic.asked.fullmatch(each) for topic in TOPICS) for each in bare if each]
    is_list = any(named[:1]) or 2 * sum(named) >= max(2, len(named))
    return (is_list and not _FIGURE.search(sentence)) or sentence.endswith("or something else")


def _joined(asks: list[Ask]) -> Iterator[Ask]:
    """Makes one question of "can I help with" and "anything else", or "is it A, or" and "B"."""
    last = asks[0]
    for ask in asks[1:]:
        runs_on = ask.text.startswith("anything ") and not last.text.endswith((",", " or"))
        either = last.text.endswith(" or") and (last.form, ask.form) in _EITHER_OR
        runs_on |= bool(re.fullmatch(rf"\w+ {_WH} \w+", last.text))  # "On what grounds | do you"
        runs_on |= bool(re.fullmatch(rf"{_AUX} you(?: \w+)?", last.text))  # "Could you | give me"
        if runs_on or either:
            last = _ask(f"{last.text} {ask.text}", ask.sentence)
        else:
            yield last
            last = ask
    yield last


def _ask(text: str, sentence: str) -> Ask:
    if (aside := _RELATIVE.search(text)) and text.count(" ", 0, aside.start()) > 3:
        text = text[: aside.start()] + text[aside.end() :]
        sentence = sentence.replace(aside[0], "")
    if form := _form_by_rule(text):
        return Ask(text, sentence, form)
    act, sure = guessed(clause_of(text, asks=True), (*ASKING, "asks_repeat"))
    form = _FORMS.get(act, "open")
    # A question that names a detail wants that detail, unless it surely does something else.
    is_polar = _POLAR.match(text) and not re.search(r"\b(?:that|this|it)\b", text)
    names_a_detail = topics_in(text) and not _FIGURE.search(text)
    wants_a_detail = names_a_detail and (not sure or form == "invitation")
    wants_a_detail = wants_a_detail or (text.count(",") > 1 and form == "invitation")  # a list
    if wants_a_detail or "which" in text or _AGAIN.search(text):
        form = "open"
    if (WH.search(text) and form != "invitation") or (is_polar and not sure):
        form = "open"
    return Ask(text, sentence, form, sure)


def _form_by_rule(text: str) -> Form | None:
    acts = ruled(clause_of(text, asks=True), ASKING)
    if "invites" in acts or "presence" in acts:
        return "invitation" if "invites" in acts else "presence"
    about = re.match(r"(?:how|what) about (?!another|a different)(.*)", text)
    if cues.has("preference", text) or (about and _is_bare_topic(about[1])):
        return "open"
    wh = re.match(rf"(?:(?:and|so|at|in|on|for|to|from|under|with) )*{_WH}\b", text)
    if "courtesy" in acts and " or " not in text and (not wh or text.startswith("how are")):
        return "courtesy"
    if (inner := WH.search(text)) and not about and "that sound" not in text:
        before = text[: inner.start()]
        if not ruled(clause_of(before, asks=True), ("proposes", "reads_back")):
            points_back = re.match(r"(?:is|was|would|will) (?:that|this|it) (?:\w+ )?$", before)
            if points_back or not cues.has("consent", before):
                return "check" if points_back else None if wh else "open"
    if "proposes" in acts or cues.has("consent", text) or _WANT_IT.match(text):
        return "offer"
    if "reads_back" not in acts and _A_SIDE_QUESTION.match(text):
        return "open"
    if "reads_back" in acts or re.match(r"(?:is|was) (?:that|this|it|your|the)\b", text):
        return "check"
    if _TAG.search(text.rstrip("?")) and "please" not in text:
        return "check"
    return "open" if "asks_fact" in acts or _is_bare_topic(text) else None


def _asks_repeat(ask: Ask, *, guessing: bool) -> bool:
    if re.search(r"\b(?:me to|(?:shall|should) i)\b", ask.text):
        return False  # "Want me to try it again?" is an offer
    clause = clause_of(ask.text, asks=True)
    if ruled(clause, ("asks_repeat",)) or _AGAIN.search(ask.text):
        return True
    unread = guessing and ask.form == "open" and not topics_in(ask.text)
    return unread and guessed(clause, (*ASKING, "asks_repeat")) == ("asks_repeat", True)
