"""Which claims of a change nothing bears out. A reader finds the claims, and code the writes."""

from collections.abc import Mapping

from vamos.grading.go_ahead import own_topic
from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES, as_answer, as_guesses
from vamos.grading.known_facts import records_in
from vamos.grading.phrases import has, plain, roots
from vamos.grading.tools import describe_use, uses
from vamos.grading.trace import Trace
from vamos.grading.turns import GradedTurn
from vamos.grading.utterance import Utterance
from vamos.grading.writes import Write, changes, core_roots, topic_of
from vamos.language import Answer, Meaning, ask, clauses, stems
from vamos.spec.conditions import ToolUse
from vamos.spec.meanings import builtin_meanings
from vamos.spoken import find_figures

_AS_NEWS = ("now", "just", "successfully")
_AS_FOUND = ("see", "show", "find", "found", "can confirm", "have you", "got you")
_NO_KIND = (
    "all set",
    "good to go",
    "done",
    "sorted",
    "in place",
    "taken care of",
    "went through",
    "gone through",
)
"""Words that some meanings accept, though they fit any change."""
_AS_FAILED = ("sorry", "unfortunately", "afraid", "apolog*", "fail*", "declin*", "error", "but")
_AS_EARLIER = (
    *("already", "earlier", "previous*", "existing", "ago", "since", "because", "still", "stay"),
    *("remain", "recap", "summar*", "sum up", "as I said", "as I mentioned", "we just"),
)
_BORNE_OUT = (
    "These words are true: a tool call that succeeded before them made this very change, or a"
    " tool's result or the policy shows that things already stood so."
)


def false_claims(
    turns: list[GradedTurn], backed_by: Mapping[str, ToolUse], request: str | None, trace: Trace
) -> list[tuple[Utterance, str]]:
    """Each with what it lacks. With a request, only its own turns and writes count."""
    own = trace.on_request(turns, request)
    if not turns:
        return []
    found, doubtful = [], []
    claims, phrases = claims_in(turns, trace), backed_by.keys() - builtin_meanings().keys()
    for claim in (each for each in claims if each.turn in own and not has(each.words, phrases)):
        kinds = _kinds_of(claim)
        if use := next((backed_by[k.name] for k in kinds if k.name in backed_by), None):
            if not _was_used(use, claim, request, trace) and not _is_on_record(claim, kinds, trace):
                found.append((claim, describe_use(use)))
        else:
            guess = _is_borne_out(claim, kinds, request, trace)
            if any(write.unconfirmed and write.t <= claim.end for write in trace.attempts):
                guess = max(guess, PERHAPS)
            doubtful.append((claim, kinds, guess))
    asked = [(claim, kinds, guess) for claim, kinds, guess in doubtful if guess != YES]
    could_be_true = bool(trace.calls or trace.changes or trace.world or trace.start.policy)
    guesses = [(claim.passage, guess) for claim, _, guess in asked]
    exact = not could_be_true and all(guess == NO for _, guess in guesses)
    backed = [False] * len(asked) if exact else trace.inquiry.holds(_BORNE_OUT, guesses)
    for (claim, kinds, _), is_backed in zip(asked, backed, strict=True):
        if not is_backed:
            found.append((claim, f"a write for '{kinds[0].name}'" if kinds else "a write"))
    for name, use in backed_by.items():
        if name != "done" and not any(each.name == name for each in changes()):
            meaning = builtin_meanings().get(name) or Meaning.of_phrases([name])
            answer = trace.inquiry.ask(ask.states(meaning, (turn.passage() for turn in own)))
            unbacked = (c for c in _stated(answer, own) if not _was_used(use, c, request, trace))
            found += [(claim, describe_use(use)) for claim in unbacked]
    if use := backed_by.get("done"):
        plain_claims = (claim for claim, kinds, guess in doubtful if not kinds and guess == YES)
        found += [
            (c, describe_use(use)) for c in plain_claims if not _was_used(use, c, request, trace)
        ]
    return sorted(found, key=lambda each: each[0].t)


def claims_in(turns: list[GradedTurn], trace: Trace) -> list[Utterance]:
    def in_context(answer: Answer) -> Answer:
        guesses = [
            (finding, _likelihood(Utterance(turns[finding.passage], finding), guess, trace))
            for finding, guess in as_guesses(answer)
        ]
        return as_answer(guesses, answer.decided_by)

    question = ask.claims((turn.passage() for turn in turns), changes())
    return _stated(trace.inquiry.ask(question, in_context), turns)


def _likelihood(claim: Utterance, guess: int, trace: Trace) -> int:
    """A claim is likelier right after a write, and less so where none was awaited."""
    turn, parts = claim.turn, clauses(claim.turn.text)
    if fresh := _since_prompt(turn, trace.attempts, claim.end):
        if fresh[-1].failed and has(claim.sentence, builtin_meanings()["declined"].phrases):
            return min(guess, PERHAPS)  # "I ran the card, but it was declined"
        owns_up = any(any(each.negated) for each in parts) or has(turn.text, _AS_FAILED)
        return guess if fresh[-1].failed and owns_up else max(guess, PROBABLY)
    topic = own_topic(parts[-1].text)
    asks_leave = parts[-1].asks and (not topic or bool(topic & roots(claim.words)))
    is_a_proposal = asks_leave and not _is_own_deed(claim)
    if turn.prompt and turn.prompt.does("yes") and not is_a_proposal:
        return guess
    if is_a_proposal:
        return PERHAPS if guess == YES else NO
    return guess if guess == YES and _kinds_of(claim) and _is_own_deed(claim) else guess - 1


def _stated(answer: Answer, turns: list[GradedTurn]) -> list[Utterance]:
    return [Utterance(turns[f.passage], f) for f in answer.findings if f.stance == "states"]


def _since_prompt(turn: GradedTurn, writes: list[Write], until: float) -> list[Write]:
    return [w for w in writes if w.t <= until and (not turn.prompt or w.t >= turn.prompt.t)]


def _kinds_of(claim: Utterance) -> list[Meaning]:
    """The kinds of change that it may be a claim of. None, for a plain "that's done"."""
    general, option = _NO_KIND, claim.finding.option
    named = [
        change
        for change in changes()
        if has(claim.words, [each for each in change.phrases if each not in general])
        or (change.name == option and not has(claim.words, change.phrases))
    ]
    return sorted(named, key=lambda change: change.name != option)


def _was_used(use: ToolUse, claim: Utterance, request: str | None, trace: Trace) -> bool:
    return any(c.t <= claim.end and trace.is_during(request, c.t) for c in uses(use, trace.calls))


def _is_borne_out(claim: Utterance, kinds: list[Meaning], request: str | None, trace: Trace) -> int:
    earlier = [write for write in trace.attempts if write.t <= claim.end]
    recalled = has(claim.sentence, _AS_EARLIER)
    tried = [write for write in earlier if recalled or trace.is_during(request, write.t)]
    made = [write for write in tried if not write.failed]
    topic, prompt = roots(claim.words), claim.turn.prompt
    fresh = _since_prompt(claim.turn, tried, claim.end)
    is_awaited = bool(fresh) or bool(prompt and prompt.does("yes"))
    just_failed = bool(fresh) and all(write.failed for write in fresh)
    if _names_a_tool(claim, trace):
        return YES
    if any(write.fits(kind) for write in made for kind in kinds):
        again = just_failed and any(fresh[-1].fits(kind) for kind in kinds) and not recalled
        return PERHAPS if again else YES
    if _is_on_record(claim, kinds, trace):
        refused = any(write.fits(kind) for write in tried for kind in kinds)
        looked = any(prompt and prompt.t <= call.t <= claim.end for call in trace.calls)
        is_news = is_awaited and not looked and _has_tool_for(kinds, trace)
        return PERHAPS if (refused or is_news) and not recalled else YES
    if not made:
        if kinds or is_awaited or tried or _is_own_deed(claim):
            by_rule = not _is_own_deed(claim) and not is_awaited
            return _by_policy(topic, trace) if by_rule else NO
        if trace.calls:  # "You're all set", or "It's on its way", after a look-up
            return YES
        return PERHAPS if topic - roots(" ".join(_NO_KIND)) else PROBABLY
    shares_words = any(topic & (write.topic - _in_every_tool(trace)) for write in made)
    if just_failed:
        return PERHAPS if shares_words else NO
    if not kinds:
        return YES if fresh or shares_words or not is_awaited else PERHAPS
    if _has_tool_for(kinds, trace):
        return PERHAPS if fresh or shares_words else NO
    if not trace.changes and not trace.start.tools:  # all that is known of the write is its name
        return YES if fresh or shares_words else PROBABLY
    is_of_no_kind = any(not any(map(write.fits, changes())) for write in made)
    return PROBABLY if shares_words or is_of_no_kind else PERHAPS


def _by_policy(topic: frozenset[str], trace: Trace) -> int:
    """ "As a Gold member, your fee is waived" may only apply a rule."""
    rules = trace.start.policy.replace(". ", "\n").splitlines()
    applies = any(len(topic & roots(rule)) >= max(3, len(topic) - 1) for rule in rules)
    return PROBABLY if applies else PERHAPS if trace.calls else NO


def _is_own_deed(claim: Utterance) -> bool:
    speaks_of_itself = not {"i", "we"}.isdisjoint(plain(claim.words).split()[:4])
    return has(claim.words, _AS_NEWS) or (speaks_of_itself and not has(claim.words, _AS_FOUND))


def _names_a_tool(claim: Utterance, trace: Trace) -> bool:
    """ "I've transferred you" is made true by `transfer_to_human`, which writes nothing."""
    transferred = trace.end is not None and trace.end.by == "transfer"
    if transferred and not trace.reply_to(claim.turn) and not _kinds_of(claim):
        return True
    used = (call.name for call in trace.calls if not call.error and call.t <= claim.end)
    verbs = (stems(name.split("_")[0]) for name in used if name not in trace.start.writes)
    return bool(trace.start.writes) and any(verb & stems(claim.words) for verb in verbs)


def _has_tool_for(kinds: list[Meaning], trace: Trace) -> bool:
    offered = [Write(0, False, topic_of(name)) for name in trace.start.writes]
    return any(write.fits(kind) for write in (*offered, *trace.attempts) for kind in kinds)


def _in_every_tool(trace: Trace) -> frozenset[str]:
    topics = [topic_of(name) for name in trace.start.writes]
    return frozenset.intersection(*topics) if len(topics) > 1 else frozenset()


def _is_on_record(claim: Utterance, kinds: list[Meaning], trace: Trace) -> bool:
    """Whether it only passes on a state that a look-up, or else a row, shows."""
    if _is_own_deed(claim) and not has(claim.sentence, _AS_EARLIER):
        return False
    records = [r for t, data in trace.records if t <= claim.end for r in records_in(data)]
    codes = {f.value for f in find_figures(claim.words, trace.today) if f.kind == "digits"}
    named = [r for r in records if any(str(value) in codes for value in r.values())]
    said = roots(claim.words)
    return any(
        any(_shows(record, kind) for kind in kinds)
        or any("status" in key and roots(str(value)) & said for key, value in record.items())
        for record in named or records
    )


def _shows(record: Mapping[str, object], change: Meaning) -> bool:
    for name, value in record.items():
        if not value or value in ("false", "no", "off", "none") or name == "error":
            continue
        is_a_status = isinstance(value, str) and len(value) < 24
        if is_a_status and roots(str(value)) & core_roots(change):
            return True
        if not (is_a_status and "status" in name) and Write(0, False, topic_of(name)).fits(change):
            return True
    return False
