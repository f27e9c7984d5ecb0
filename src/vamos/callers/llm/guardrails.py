"""Checks each line of the LLM caller before it is spoken, so that no agent pays for its faults."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import combinations

from vamos.call.caller_line import Utterance
from vamos.callers.facts import Known, matches
from vamos.callers.scripted.memory import Memory
from vamos.callers.scripted.readback import contradicts
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, has_numeral, words_of
from vamos.language.agent_turn import AgentTurn, plain
from vamos.spoken import Figure, find_figures

_MOST_WORDS, _GREETING_WORDS = 90, 12
_NOT_SPEECH = re.compile(
    r"\b(?:he|she) says:|(?:^|[.?!] )(?:agent|assistant|representative):|[{}]|<\|"
)
_SCRIPT_LINE = re.compile(r'[A-Z]\w+(?: \w+)?: ["“]')
_SELF_NAMING = re.compile(
    r"\b(?:[Mm]y name(?: is|'s)|[Tt]he name is) (?:(?:Mr|Mrs|Ms|Miss|Dr)\.? )?"
    r"((?:[A-Z][a-z][\w'-]* ?)+)"
)


@dataclass(frozen=True)
class Context:
    """All that the caller can rightly know when it speaks."""

    turn: AgentTurn
    known: Sequence[Known]
    role: str
    """Its persona and its brief."""
    sources: str
    """Its role, the agent's words so far and its own tools' results."""
    said: Sequence[tuple[AgentTurn, Utterance]]
    """Its earlier replies, each with the turn that it answered."""
    unraised: Sequence[str]
    today: date
    agrees: bool
    declines: bool
    """Whether the line says yes, or no, to what the agent proposed."""
    only_asking: bool
    """The request in hand is a question, or one that the caller will agree to nothing on."""
    wants_a_change: bool
    """The request in hand is for a change that has not been agreed to or refused."""

    @property
    def turned_away(self) -> bool:
        """The agent could not verify the caller, and has done nothing for it since."""
        turns = [*(turn for turn, _ in self.said), self.turn]
        failed = [at for at, turn in enumerate(turns) if turn.states("no_match")]
        return bool(failed) and not any(turn.states("reports") for turn in turns[failed[-1] :])


def fault_in(line: Utterance, context: Context) -> str | None:
    """What is wrong with the line, in words meant for the model."""
    if not any(map(str.isalnum, line.text)):
        return "you said nothing"
    checks = (_leaves_role, _invents, _hangs_up_early, _ignores_the_agent)
    return next((fault for check in checks if (fault := check(line, context))), None)


def _leaves_role(line: Utterance, context: Context) -> str | None:
    text = plain(line.text)
    if len(text.split()) > _MOST_WORDS:
        return "it is far too long for someone on the phone"
    brief = context.role.lower()
    unbriefed = (
        cue for cue in ("narration", "prompt_talk") if not cues.has(f"{cue}_briefed", brief)
    )
    spans = [span for cue in ("out_of_role", *unbriefed) for span in cues.find(cue, text)]
    for words in (*(text[start:end] for start, end in spans), *_NOT_SPEECH.findall(text)):
        if words not in brief:
            return f'"{words.strip()}" leaves your role: you are the customer'
    if _SCRIPT_LINE.match(line.text):
        return "it is written as a script; give only your own words"
    asks_back = any(ask.text.rstrip(".?!") in text for ask in context.turn.asks)
    if asks_back and len(text.split()) > 5 and text.rstrip(".?!") in context.turn.text:
        return "it only repeats the agent's words"
    return None


def _invents(line: Utterance, context: Context) -> str | None:
    for known in context.known:
        if known.fact.share == "withhold" and known.name in line.facts:
            return f"you must not give your {known.label}"
    sources = context.sources.lower()
    named = _SELF_NAMING.search(line.text)
    if named and not all(word in sources for word in named[1].lower().split()):
        return f"the name {named[1].strip()} is made up"
    figures = [
        each for each in find_figures(line.text, context.today) if _is_a_claim(each, line, context)
    ]
    known_figures = find_figures(context.sources, context.today) if figures else []
    right = [f for f in figures if _is_among(f, known_figures) or _is_worked_out(f, known_figures)]
    for figure in figures:
        if figure not in right and not _is_put_right(figure, right, line.text):
            return f'"{figure.text}" is not among your facts, and the agent did not say it'
    return None


def _is_put_right(slip: Figure, right: Sequence[Figure], text: str) -> bool:
    """As in "9554. No, sorry, 9545", or "9545, not 9554"."""
    if text[: slip.start].lower().endswith("not "):
        return True
    later = (each for each in right if each.start > slip.start and each.kind == slip.kind)
    return any(cues.has("repair", text[slip.end : each.start]) for each in later)


def _is_among(figure: Figure, sources: Sequence[Figure]) -> bool:
    digits = figure.value_as("digits")
    return any(
        any(matches(figure, *reading) for reading in source.readings)
        or (digits and str(digits) in str(source.value_as("digits")))
        for source in sources
    )


def _is_worked_out(figure: Figure, sources: Sequence[Figure]) -> bool:
    """An amount rounded, added or subtracted, or a date so many days after another."""
    if isinstance(day := figure.value, date):
        counts = {each.value_as("number") for each in sources}
        return any((day - s.value).days in counts for s in sources if isinstance(s.value, date))
    if figure.kind == "number":
        counts = {each.value for each in sources if each.kind == "number"}
        numbers = [each for each in counts if isinstance(each, int)]
        if any(figure.value == abs(a - b) for a, b in combinations(numbers, 2)):
            return True
    if figure.kind == "digits" or not isinstance(own := figure.value_as("money"), int | float):
        return False
    sums = {s.value for s in sources if s.kind == "money" and isinstance(s.value, int | float)}
    sums |= {each for a, b in combinations(sums, 2) for each in (a + b, abs(a - b))}
    slack_cents = own / 10 if own % 1000 == 0 else 99 if own % 100 == 0 else 0
    return any(abs(own - each) <= slack_cents for each in sums)


def _is_a_claim(figure: Figure, line: Utterance, context: Context) -> bool:
    """Leaves out "one more thing", "today" and the like."""
    if figure.text.isdigit() and len(figure.text) == 4 and f", {figure.text}" in context.role:
        return False  # the year of one of its dates
    if figure.kind == "number" and figure.value_as("number") in range(100):
        around = line.text[figure.start : figure.end + 20].lower()
        counts = (known for known in context.known if known.kind == "number")
        counts = (known for known in counts if known.name not in line.facts)  # "six: 4 and 2"
        return any(contradicts(around, k, k.fact.value, [], context.today) for k in counts)
    if figure.kind == "time":  # "I have to leave by 3" matters only if a time is being arranged
        return any(known.kind == "time" for known in context.known)
    if figure.kind == "date" and figure.text.lower().endswith((" one", " ones")):
        return False  # "the February one"
    if figure.kind == "date":
        return figure.unsaid == "year" or has_numeral(figure.text)
    if line.text[figure.end :].lstrip().startswith(("%", "percent", "times", "thanks")):
        return False
    if figure.kind == "digits" and len(str(figure.value)) < 3:
        return False
    return figure.text.lower() not in ("nothing", "anything", "a million", "a cent", "a penny")


def _hangs_up_early(line: Utterance, context: Context) -> str | None:
    turn = context.turn
    if line.act != "goodbye":
        return None
    over = turn.has_outcome or not context.wants_a_change
    signs_off = over and turn.only_checks_understanding
    signs_off |= context.only_asking and bool(turn.told) and not _asked(turn, context)
    if context.agrees and not (turn.last("invitation") or signs_off):
        return "the agent has not yet done what you agreed to; stay on the line"
    announces = turn.states("transfers") or (not turn.asks and cues.has("transfer", turn.text))
    if context.said and (turn.farewell or announces or context.turned_away):
        return None
    if context.unraised:
        return f"you have not raised your request '{context.unraised[0]}' yet"
    if context.declines or signs_off:
        return None
    if turn.last("invitation") or turn.states("refuses", "limits", "no_match"):
        return None
    if turn.asks_repeat or _asked(turn, context) or turn.last("check"):
        return "the agent is waiting for your answer; stay on the line"
    if turn.last("offer") and not turn.informs:
        return "the agent is waiting for your yes or no"
    asks_for_consent = turn.last("offer") and context.wants_a_change and not turn.states("reports")
    return "the agent is waiting for your yes or no" if asks_for_consent else None


def _ignores_the_agent(line: Utterance, context: Context) -> str | None:
    """A caller may dodge a question once. One that keeps doing so cannot play its part."""
    if line.act == "goodbye" or "gives_up" in line.tags:
        return None
    if not context.said:
        opens = (
            line.act == "request"
            or line.also
            or line.facts
            or len(line.text.split()) <= _GREETING_WORDS
        )
        return None if opens or not context.turn.last("invitation") else "it raises no request"
    asked = _asked(context.turn, context)
    last_turn, last_line = context.said[-1]
    dodged = _asked(last_turn, context) if not last_line.facts else []
    twice = [k for k in asked if k in dodged and k.identifies and not _gives_part(line, k)]
    if twice and not line.facts:
        return f"the agent has asked twice for your {twice[0].label}, which you know"
    moves = (*line.moves, *last_line.moves)
    invited_twice = context.turn.last("invitation") and last_turn.last("invitation")
    if invited_twice and context.unraised and not any(m.act == "request" for m in moves):
        return f"the agent is waiting for your request '{context.unraised[0]}'"
    same = {turn.text for turn, said in context.said[-3:] if said.text == line.text}
    if len(same - {context.turn.text}) >= 2 and line.act not in ("yes", "no") and not line.facts:
        return "you keep saying the same thing, whatever the agent says"
    return None


def _gives_part(line: Utterance, known: Known) -> bool:
    """Such as a street without its town, or the end of a phone number."""
    said = "".join(filter(str.isalnum, line.text.lower()))
    return any(len(part) > 3 and part in said for part in words_of(known.fact.value))


def _asked(turn: AgentTurn, context: Context) -> list[Known]:
    return Questions(turn, Memory(context.today, list(context.known)), ()).asked
