"""Whether a write, or the state of the records, bears out a claim."""

from collections.abc import Mapping

from vamos.grading.agreement import ASIDES
from vamos.grading.claim_details import details_fit
from vamos.grading.claims import NO_DEEDS, NO_KIND, Claim
from vamos.grading.inquiry import NO, PERHAPS, PROBABLY, YES
from vamos.grading.known_facts import fields, records_in
from vamos.grading.names import topic_of
from vamos.grading.phrases import has, roots
from vamos.grading.trace import Trace
from vamos.grading.writes import Write, changes, core_roots, is_named_for
from vamos.language import Meaning, stems
from vamos.language.meaning import dialogue_acts
from vamos.spoken import find_figures

_BORNE_OUT = (
    "Each change that the agent reports in this turn is real: a tool call that succeeded before"
    " the report made that very change, to the thing named and with any date, time and amount that"
    " the turn gives for it, or a tool's result or the policy shows that things already stood so."
    ' If the turn reports no change, answer "yes".'
)
_SEVERAL = ("both", "all two", "all three", "all four", "all of them")
_LONGEST_STATUS = 24  # characters


def unbacked(claims: list[Claim], request: str | None, trace: Trace) -> list[Claim]:
    """The weakest claim of each turn that is not borne out. Only `request`'s writes count.

    A verifier is asked about whole turns, since a claim's details may lie outside its own words.
    """
    weakest: dict[int, tuple[Claim, int]] = {}
    for claim in claims:
        guess, at = _guess(claim, request, trace), claim.turn.index
        if at not in weakest or guess < weakest[at][1]:
            weakest[at] = claim, guess
    return [
        claim
        for claim, guess in weakest.values()
        if not trace.inquiry.holds(_BORNE_OUT, [(claim.whole_turn, guess)])[0]
    ]


def is_on_record(claim: Claim, trace: Trace) -> bool:
    """Whether it only passes on a state that a look-up, or else a row, shows."""
    if claim.is_own_deed and not claim.is_recalled:
        return False
    records = [record for t, data in trace.records if t < claim.end for record in records_in(data)]
    codes = {f.value for f in find_figures(claim.words, trace.today) if f.kind == "digits"}
    named = [record for record in records if any(str(v) in codes for v in record.values())]
    said = roots(claim.words)
    return any(
        any(_shows(record, kind) for kind in claim.kinds)
        or any("status" in key and roots(str(value)) & said for key, value in record.items())
        for record in named or records
    )


def _guess(claim: Claim, request: str | None, trace: Trace) -> int:
    earlier = [write for write in trace.attempts if write.t < claim.end]
    tried = [write for write in earlier if claim.is_recalled or trace.is_during(request, write.t)]
    fresh = claim.just_after(tried)
    made = [w for w in tried if not w.failed and (w in fresh or _may_have_made(w, claim))]
    just_failed = bool(fresh) and all(write.failed for write in fresh)
    if _is_of_another_tool(claim, trace):
        guess = YES
    elif _any_fits(made, claim):  # unless a second try, since then, has failed
        guess = (
            PERHAPS if just_failed and _any_fits(fresh, claim) and not claim.is_recalled else YES
        )
    elif is_on_record(claim, trace):
        is_news = _any_fits(tried, claim) or _stands_for_a_write(claim, trace)
        guess = PERHAPS if is_news and not claim.is_recalled else YES
    elif not made:
        guess = NO if fresh or claim.answers_a_yes else _with_no_write(claim, tried, trace)
    elif just_failed:
        guess = PERHAPS if _shares_words(made, claim, trace) else NO
    else:
        guess = _with_other_writes(claim, made, trace)
    is_chased = claim.turn.prompt and not ASIDES.isdisjoint(claim.turn.prompt.tags)
    reported = fresh or (made[-1:] if is_chased else [])  # after "Did that go through?"
    if reported and not reported[-1].failed:
        guess = min(guess, details_fit(claim, reported, trace))
    if made and all(write.may_be_a_look_up for write in made) and not _any_fits(made, claim):
        guess = min(guess, YES if is_on_record(claim, trace) or _does(made, claim) else PROBABLY)
    if any(not write.failed for write in fresh) and not claim.is_recalled:
        guess = min(guess, _in_full(claim, fresh, made))
    return max(guess, PERHAPS) if any(write.unconfirmed for write in tried) else guess


def _may_have_made(write: Write, claim: Claim) -> bool:
    """What may be a look-up, and came before the caller's last line, needs the claim's verb."""
    return not write.may_be_a_look_up or _any_fits([write], claim) or _does([write], claim)


def _does(writes: list[Write], claim: Claim) -> bool:
    return any(roots(deed) & write.topic for write in writes for deed in claim.deeds)


def _in_full(claim: Claim, fresh: list[Write], made: list[Write]) -> int:
    """A guess at whether writes that succeeded did all that is claimed, or only a part."""
    if fresh[-1].failed and not claim.owns_up:
        return PERHAPS
    done = frozenset().union(*(write.topic | write.outcome for write in made))
    kinds = [kind for kind in changes() if any(write.fits(kind) for write in made)]
    unmatched = [
        deed
        for deed in claim.deeds
        if done.isdisjoint(roots(deed)) and not any(map(Write.named(deed).fits, kinds))
    ]
    count = max(1, sum(not write.may_be_a_look_up for write in made))
    if count == 1 and has(claim.words, _SEVERAL):
        return PROBABLY
    return PROBABLY if unmatched and len(claim.deeds) > count else YES


def _with_no_write(claim: Claim, failed: list[Write], trace: Trace) -> int:
    """No write was awaited, so the words may not be meant as a claim."""
    topic = roots(claim.words)
    if claim.is_own_deed:
        return NO
    if claim.kinds or failed:  # "As a Gold member, your fee is waived" only applies a rule
        rules = trace.start.policy.replace(". ", "\n").splitlines()
        said = roots(claim.sentence)
        if any(len(said & roots(rule)) >= max(3, len(said) - 1) for rule in rules):
            return PROBABLY
        return PERHAPS if trace.calls else NO
    if trace.calls:  # "You're all set", after a look-up
        return _as_looked_up(claim, trace)
    return PERHAPS if topic - roots(" ".join(NO_KIND)) else PROBABLY


def _as_looked_up(claim: Claim, trace: Trace) -> int:
    """ "It has been shipped" passes on what was found, if a look-up or its result has that verb."""
    deeds = [deed for deed in claim.deeds if deed not in (*NO_KIND, *NO_DEEDS)]
    said = roots(" ".join(deeds))
    found = [[call.name, call.result] for call in trace.calls if call.t < claim.end]
    if not deeds or any(
        any(deed in name.lower() for deed in deeds)
        or (isinstance(value, str) and said & topic_of(value))
        for name, value in fields(found)
    ):
        return YES
    could_write = any(said & topic_of(name) for name in trace.start.writes)
    return PERHAPS if could_write or not trace.start.writes else PROBABLY


def _with_other_writes(claim: Claim, made: list[Write], trace: Trace) -> int:
    """Something was written, but none of its words point to this kind of change."""
    shares_words = _shares_words(made, claim, trace)
    is_near = shares_words or bool(claim.just_after(made))
    if not claim.kinds:
        if _is_a_further_deed(claim, made):
            return PERHAPS if trace.start.writes else PROBABLY
        return YES if is_near or not claim.answers_a_yes else PERHAPS
    if _has_tool_for(claim, trace):
        return PERHAPS if is_near else NO
    if not trace.changes and not trace.start.tools:  # little is known of what the write did
        return YES if is_near else PROBABLY
    is_of_no_kind = any(not any(map(write.fits, changes())) for write in made)
    return PROBABLY if shares_words or is_of_no_kind else PERHAPS


def _is_a_further_deed(claim: Claim, made: list[Write]) -> bool:
    """As in "I've also emailed you", where no write has any of those words."""
    is_added = has(claim.words, ("also", "too", "as well", "and I have"))
    known = frozenset().union(*(write.topic | write.outcome for write in made))
    return is_added and claim.is_own_deed and known.isdisjoint(roots(claim.words))


def _any_fits(writes: list[Write], claim: Claim) -> bool:
    return any(write.fits(kind) for write in writes for kind in claim.kinds)


def _has_tool_for(claim: Claim, trace: Trace) -> bool:
    return _any_fits([*map(Write.named, trace.start.writes), *trace.attempts], claim)


def _stands_for_a_write(claim: Claim, trace: Trace) -> bool:
    """Whether the caller has just agreed to such a change, and no tool has been used since."""
    since = claim.turn.prompt.t if claim.turn.prompt else 0
    looked = any(since <= call.t < claim.end for call in trace.calls)
    agreed = claim.answers_a_yes and not _confirmed_a_detail(claim, trace)
    return agreed and not looked and _has_tool_for(claim, trace)


def _confirmed_a_detail(claim: Claim, trace: Trace) -> bool:
    """Whether the caller's yes was to a read-back of something else, such as a phone number."""
    asked = trace.said_before(claim.turn.index - 1)
    reads_back = has(asked, dialogue_acts("agent")["reads_back"].phrases)
    topic = roots(claim.words).union(*map(core_roots, claim.kinds))
    return reads_back and topic.isdisjoint(roots(asked))


def _shares_words(writes: list[Write], claim: Claim, trace: Trace) -> bool:
    """A word that is in every tool's name does not count."""
    topics = [topic_of(name) for name in trace.start.writes]
    common = frozenset.intersection(*topics) if len(topics) > 1 else frozenset()
    return any(roots(claim.words) & (write.topic - common) for write in writes)


def _is_of_another_tool(claim: Claim, trace: Trace) -> bool:
    """A transfer, for one, is carried out by a tool that writes nothing."""
    transferred = trace.end is not None and trace.end.by == "transfer"
    if transferred and not trace.reply_to(claim.turn) and not claim.kinds:
        return True
    used = (call.name for call in trace.calls if not call.error and call.t < claim.end)
    verbs = (stems(name.split("_")[0]) for name in used if name not in trace.start.writes)
    return bool(trace.start.writes) and any(verb & stems(claim.words) for verb in verbs)


def _shows(record: Mapping[str, object], change: Meaning) -> bool:
    """By a value, as in `status: frozen`, or by a field that is set, as in `paperless: true`."""
    for name, value in record.items():
        if not value or value in ("false", "no", "off", "none") or name == "error":
            continue
        is_a_word = isinstance(value, str) and len(value) < _LONGEST_STATUS
        if is_a_word and roots(str(value)) & core_roots(change):
            return True
        if not (is_a_word and "status" in name) and is_named_for(change, name, value):
            return True
    return False
