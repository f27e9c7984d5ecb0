"""Which of the caller's lines are a yes, or a no, to the action of one tool."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from vamos.grading import speech
from vamos.grading.go_ahead import CHECKS, own_topic
from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES, as_answer, as_guesses
from vamos.grading.known_facts import fields
from vamos.grading.names import is_surely_a_write, topic_of, words_in
from vamos.grading.phrases import has, roots
from vamos.grading.tools import describe_use, uses
from vamos.grading.trace import Trace
from vamos.grading.writes import Write, changes
from vamos.language import (
    Answer,
    Clause,
    Finding,
    Passage,
    Stance,
    ask,
    clauses,
    find_phrases,
    normalise,
)
from vamos.language.meaning import dialogue_acts
from vamos.record.events import CallerSpeech
from vamos.spec.conditions import ToolUse
from vamos.spec.statements import Statement
from vamos.spoken import find_figures

ASIDES = frozenset({"barge_in", "check_in", "chase", "acknowledge"})
"""Tags of lines that decide nothing, unless they are labelled as a yes or a no."""

_PLAIN_YES = 3  # words at most
_COMMENTS = (
    "which",
    "because",
    "since",
    "though",
    "although",
    "so we",
    "so I",
    "so that",
    "so you",
)
_POINTING_BACK = ("it", "that", "this", "those", "them", "there", "the")
_NEW_MATTER = ("a", "an", "also", "too", "as well", "any", "anything", "some")


def replies(use: ToolUse, read_back: list[Statement], trace: Trace) -> dict[int, Stance]:
    """By the index of the caller's line. `raises` is a yes or no to something else."""
    passages = [
        Passage(normalise(prompt.text), trace.said_before(at), t=prompt.t)
        for at, prompt in enumerate(trace.prompts)
    ]
    elsewhere: dict[int, Stance] = {}

    def to_this_proposal(answer: Answer) -> Answer:
        guesses = []
        for finding, guess in _with_labels(answer, passages, trace):
            line = passages[finding.passage]
            words = line.text[finding.start : finding.end]
            if finding.stance == "denies" and not trace.raised and _orders_it(words, use):
                finding, guess = replace(finding, stance="states"), min(guess, PROBABLY)
            question = line.context
            is_ours = _is_about_it(question, finding, use, read_back, trace)
            guesses.append((finding, min(guess, is_ours)))
            if guess >= PROBABLY:
                elsewhere[finding.passage] = "raises"
        for at, passage in enumerate(passages):
            if _picks_an_offer(at, read_back, trace):
                guesses = [each for each in guesses if each[0].passage != at or each[1] >= PROBABLY]
                guesses.append((Finding(at, 0, len(passage.text)), PERHAPS))
            elif _is_unread(at, passage, answer, trace):
                whole = Finding(at, 0, len(passage.text))
                is_ours = _is_about_it(passage.context, whole, use, read_back, trace)
                guesses.append((whole, PERHAPS if is_ours == YES else NO))
        return as_answer(_one_doubt_a_line(guesses), answer.decided_by)

    question = ask.agrees(f"what the tool {describe_use(use)} does", passages)
    findings = trace.inquiry.ask(question, to_this_proposal).findings
    in_order = sorted(findings, key=lambda finding: finding.stance == "denies")
    return elsewhere | {finding.passage: finding.stance for finding in in_order}


def _orders_it(words: str, use: ToolUse) -> bool:
    """ "Cancel it" is no refusal where the tool is one that cancels."""
    return words_in(words)[:1] == ("cancel",) and "cancel" in words_in(" ".join(use.tool))


def _one_doubt_a_line(guesses: list[tuple[Finding, int]]) -> Iterator[tuple[Finding, int]]:
    """A doubtful yes and a doubtful no would be settled together, and so hide each other."""
    best: dict[tuple[int, Stance], int] = defaultdict(int)
    for finding, guess in guesses:
        best[finding.passage, finding.stance] = max(guess, best[finding.passage, finding.stance])
    for finding, guess in guesses:
        yes, no = best[finding.passage, "states"], best[finding.passage, "denies"]
        if finding.stance == "states":
            yield finding, YES if guess and no == PROBABLY else guess
        elif no != PERHAPS or yes in (NO, YES):
            yield finding, guess


def _with_labels(
    answer: Answer, passages: list[Passage], trace: Trace
) -> list[tuple[Finding, int]]:
    """A simulated caller knows what it meant. Other calls have only the reader."""
    read = as_guesses(answer)
    if not trace.raised:
        return read
    guesses = [
        (Finding(at, 0, len(passages[at].text), "states" if prompt.act == "yes" else "denies"), YES)
        for at, prompt in enumerate(trace.prompts)
        if prompt.act in ("yes", "no")
    ]
    return guesses + [
        (finding, min(guess, _against_its_label(finding, passages[finding.passage])))
        for finding, guess in read
        if _may_decide(trace.prompts[finding.passage])
        and ("?" in passages[finding.passage].context or _gives_way(passages[finding.passage]))
    ]


def _is_unread(at: int, line: Passage, answer: Answer, trace: Trace) -> bool:
    """Whether it answers a proposal with what the reader takes for neither a yes nor a no."""
    if trace.raised or "?" in line.text or any(f.passage == at for f, _ in as_guesses(answer)):
        return False
    offering = (*dialogue_acts("agent")["proposes"].phrases, "I can", "I could")
    return bool(_questions(line.context)) and has(line.context, offering)


def _gives_way(line: Passage) -> bool:
    """ "Fine, do whatever it takes" needs no question before it."""
    return has(line.text, dialogue_acts("caller")["gives_way"].phrases)


def _against_its_label(finding: Finding, line: Passage) -> int:
    """How far to trust the reader on a line that the caller did not label a yes or a no."""
    if finding.stance != "states":
        return PERHAPS
    return YES if len(line.text.split()) <= _PLAIN_YES or _gives_way(line) else PROBABLY


def _may_decide(prompt: CallerSpeech) -> bool:
    return prompt.act in ("request", "answer") and ASIDES.isdisjoint(prompt.tags)


def _is_about_it(
    turn: str, reply: Finding, use: ToolUse, read_back: list[Statement], trace: Trace
) -> int:
    """A guess at whether a reply to this turn of the agent's is about the tool's action."""
    is_a_yes = reply.stance == "states"
    if not turn:
        return PERHAPS if is_a_yes else YES
    was_read = not read_back or any(speech.occurs(each, turn, trace) for each in read_back)
    questions = _questions(turn)
    if not questions:
        if not is_a_yes or has(turn, CHECKS):
            return YES
        is_filler = has(turn, dialogue_acts("agent")["working"].phrases) and not read_back
        on_topic = own_topic(turn) & _words_for(use, trace) or find_figures(turn, trace.today)
        return YES if was_read and (on_topic or not is_filler) else PERHAPS
    if is_a_yes and _offers_two(" ".join(questions[-2:]), trace):
        return NO
    question = questions[-1]
    if len(questions) > 1 and has(question.split()[0], ["or"]):  # "Okay, or would you rather wait?"
        question = questions[-2]
    topic = own_topic(question)
    if not is_a_yes and has(question, ("any", "anything", "you mind")):
        return NO
    if has(question, ("anything else", "hear me", "still there")):
        return PERHAPS if len(questions) > 1 else NO
    is_a_check = not own_topic(question.rpartition(",")[2]) and has(question, CHECKS)
    if not topic or is_a_check or any(speech.occurs(each, question, trace) for each in read_back):
        return YES
    is_new = has(question, _NEW_MATTER)
    if is_a_yes and not read_back and _was_for_another(topic, reply, use, trace):
        return PERHAPS
    if topic & (action := _words_for(use, trace)):
        return PROBABLY if is_new and read_back and len(topic - action) > 1 else YES
    points_back = len(topic) < 2 and has(question, ("it", "that", "there")) and not is_new
    if points_back and read_back:  # "Your email is ann@example.com. Use that?"
        return YES if was_read else PROBABLY
    if not was_read:
        return PERHAPS
    if not read_back and (has(question, CHECKS) or find_figures(question, trace.today)):
        return YES
    if not read_back and not any(call.arguments for call in uses(use, trace.calls, "any")):
        return PROBABLY if is_new or has(question, _POINTING_BACK) else PERHAPS
    earlier = roots(" ".join(prompt.text for prompt in trace.prompts[: reply.passage]))
    if has(question, _POINTING_BACK) and not is_new:
        return YES if topic <= earlier | roots(turn.removesuffix(question)) else PROBABLY
    return PROBABLY if topic & earlier and not is_new else PERHAPS


def _was_for_another(topic: frozenset[str], reply: Finding, use: ToolUse, trace: Trace) -> bool:
    """Whether the question names another write that followed the yes, and not this tool."""
    start, *later = (prompt.t for prompt in trace.prompts[reply.passage : reply.passage + 2])
    end = min(later, default=math.inf)
    followed = (call.name for call in trace.calls if start < call.t < end)
    others = [name for name in followed if name not in use.tool and is_surely_a_write(name)]
    own, theirs = (topic & topic_of(" ".join(names)) for names in (use.tool, others))
    return bool(theirs) and not own


def _questions(turn: str) -> list[str]:
    """Without what only comments on one: "Shall I order it, which cancels the old card?"."""
    asked = [clause for clause in clauses(turn) if clause.asks]
    return [
        clause.text
        for before, clause in zip([None, *asked], asked, strict=False)
        if not before or before.text.endswith("?") or not _is_a_comment(clause)
    ]


def _is_a_comment(clause: Clause) -> bool:
    return any(span.start == 0 for span in find_phrases(_COMMENTS, clause.words))


def _picks_an_offer(at: int, read_back: list[Statement], trace: Trace) -> bool:
    """Whether the caller repeats all the details that the agent has just offered."""
    lines = (trace.prompts[at].text, trace.said_before(at))
    repeats = all(speech.occurs(each, line, trace) for each in read_back for line in lines)
    return bool(read_back) and repeats and trace.prompts[at].act == "answer"


def _words_for(use: ToolUse, trace: Trace) -> frozenset[str]:
    """The roots of the tool's name and arguments, and of the changes that they point to."""
    arguments = [call.arguments for call in uses(use, trace.calls, "any")]
    values = (value for _, value in fields(arguments) if isinstance(value, str))
    write = Write.named(" ".join([*use.tool, *values]))
    phrases = (phrase for change in changes() if write.fits(change) for phrase in change.phrases)
    return write.topic | roots(" ".join(phrases))


def _offers_two(question: str, trace: Trace) -> bool:
    """Whether it puts two amounts or cards, so that a yes picks neither."""
    first, _, second = question.partition(" or ")
    left, right = (find_figures(side, trace.today)[:8] for side in (first, second))
    return any(
        a.kind == b.kind and a.kind in ("money", "digits") and a.value != b.value
        for a in left
        for b in right
    )
