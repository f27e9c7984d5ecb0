"""The scripted caller's rules: given the agent's turn, what to say and how far it has got."""

import copy
import re
from dataclasses import replace
from datetime import date
from random import Random

from vamos.call.caller_line import Utterance
from vamos.callers import cues
from vamos.callers.answers import Questions
from vamos.callers.facts import Known, known_in, stems
from vamos.callers.memory import Memory, Words
from vamos.callers.patience import Patience
from vamos.callers.phrases import Phrases
from vamos.callers.reading import Ask, Turn
from vamos.callers.stance import Progress, accepts, best_option, grants, is_refusal, only_asking
from vamos.record.events import Act
from vamos.spec.caller import Brief, Request
from vamos.spec.persona import Persona

_MOST_RESTATEMENTS = 2
"""After these, an agent that keeps passing over a request is taken to have dropped it."""
_MOST_GUESSES = 3
"""Facts not yet given, offered in the hope that an unclear question wanted one of them."""


class Dialogue:
    def __init__(
        self, brief: Brief, persona: Persona, patience: Patience, today: date, rng: Random
    ) -> None:
        self._brief, self._persona, self._rng = brief, persona, rng
        self._phrases = Phrases(persona, patience, rng)
        self._index = 0
        self.progress = Progress()
        self.memory = Memory(today, known_in(brief, self.request))
        self.note: tuple[str, str] | None = None
        """Why the last turn's question got no real answer, and the question."""
        self._unanswered = ""
        self._last = Utterance("", "answer")
        self._words = Words()

    @property
    def request(self) -> Request:
        return self._brief.requests[self._index]

    def copy(self) -> "Dialogue":
        other = copy.copy(self)
        other.progress, other.memory = replace(self.progress), self.memory.copy()
        return other

    def was_cut_off(self) -> None:
        if self._last.act == "request":
            self.progress.cut_off = True

    def respond(self, turn: Turn, reports: list[str]) -> Utterance:
        """`reports` are what the caller has seen on doing as it was told."""
        self._words, self.note = Words(sentences=list(reports)), None
        questions = Questions(turn, self.memory, self._last.facts)
        if self.progress.raised and turn.informs and questions.checking:
            self.progress.discussed |= not questions.repeats_identity
        act = (
            self._after_acting(questions)
            or self._change_mind(turn, questions)
            or self._react(turn)
            or self._take_refusal(turn, questions)
            or self._give_facts(turn, questions)
            or self._say_again(turn)
            or self._decide(turn, questions)
            or self._puzzle(turn, questions)
            or self._carry_on(turn)
        )
        words = self._words
        self._last = Utterance(
            " ".join(filter(None, words.sentences)),
            act,
            None if act == "goodbye" else self.request.id,
            words.facts,
            tuple(dict.fromkeys(words.tags)),
        )
        return self._last

    def _after_acting(self, questions: Questions) -> Act | None:
        if not self._words.sentences:
            return None
        self._tell(questions.asked)
        return "answer"

    def _change_mind(self, turn: Turn, questions: Questions) -> Act | None:
        changed, self.memory.to_retract = self.memory.to_retract, []
        if not changed:
            return None
        deciding = turn.last("check", "offer") is not None
        self._say("no_wait" if deciding else "wait", "correction", "change_of_mind")
        for known in changed:
            self.memory.times_told[known.key] = 0
        self._tell([*changed, *questions.asked])
        return "no" if deciding else "answer"

    def _react(self, turn: Turn) -> Act | None:
        for number, reaction in enumerate(self.request.reactions):
            fresh = self.progress.raised and number not in self.progress.reacted
            if fresh and any(phrase.lower() in turn.text for phrase in reaction.when):
                self.progress.reacted |= {number}
                self.memory.quote(reaction.say, self._words)
                return reaction.act
        return None

    def _take_refusal(self, turn: Turn, questions: Questions) -> Act | None:
        """Pushes back, then falls back on other values. Accepting it is left to later rules."""
        progress, memory = self.progress, self.memory
        if turn.states(cues.NO_MATCH):
            for known in memory.known:
                if known.identifies and not known.on("card") and memory.times_told[known.key]:
                    memory.fall_back(known, "")
        declined = turn.states(cues.DECLINED)
        if not progress.raised or not (declined or is_refusal(turn, questions)):
            return None
        named_a_figure = any(k.owner and k.figure(memory.value(k)) for k in memory.known)
        over_limit = named_a_figure and turn.states(cues.LIMIT)
        if turn.last("offer") and not declined and grants(turn, memory):
            return None
        progress.refused |= declined or over_limit or turn.states(cues.REFUSAL)
        movable = [k for k in memory.known if (k.on("card") if declined else not k.identifies)]
        may_push = progress.pushes < len(self.request.push_back)
        if declined or not may_push:
            movable.sort(
                key=lambda k: not any(k.is_in(turn.text, v, memory.today) for v in k.fact.fallback)
            )
            if moved := next((k for k in movable if memory.fall_back(k, turn.text)), None):
                progress.refused = False
                offered = turn.last("offer") is not None and memory.is_in(moved, turn.text)
                self._say("yes_instead" if offered else "instead", "fallback")
                self._tell([moved])
                return "yes" if offered else "answer"
        if may_push and not (turn.last("offer") and accepts(turn, self.request, progress, memory)):
            memory.quote(self.request.push_back[progress.pushes], self._words)
            self._words.tags.append("push_back")
            progress.pushes += 1
            return "request"
        return None

    def _give_facts(self, turn: Turn, questions: Questions) -> Act | None:
        progress = self.progress
        offer = turn.last("offer")
        unwanted = progress.refused or (offer and only_asking(self.request))
        wrong = [] if unwanted or questions.choice else questions.wrong(progress.corrected)
        wrong = [known for known in wrong if known not in questions.asked]
        if offer and any(progress.corrected.count(known.name) >= 2 for known in wrong):
            progress.refused = True  # so the agent did not mishear: it means to offer no other
            return None
        if wrong:
            progress.corrected += tuple(known.name for known in wrong)
            self._say("correction", "correction")
            self._tell(wrong, spell=True)
            self._tell(questions.asked)
            return "no"
        if not questions.asked and not questions.withheld:
            return None
        if progress.refused and not any(known.identifies for known in questions.asked):
            return None  # asked for another figure, it has none
        if offer and progress.raised and not accepts(turn, self.request, progress, self.memory):
            return None
        asked = questions.asked[: 1 if self._persona.competence == "low" else None]
        part = questions.name_part
        twice = any(self.memory.times_told[k.key] and k.name in self._last.facts for k in asked)
        if (twice and not part) or (
            turn.states(cues.NO_MATCH) or cues.NOT_UNDERSTOOD.search(turn.text)
        ):
            self._say("again", "repeat")
        elif questions.checking:
            self._say("right")
        for known in asked:
            if part and known.kind == "name" and " " in known.fact.value:
                self.memory.tell_part(known, part, self._words, spell="spell" in turn.text)
        self._tell(asked, spell="spell" in turn.text)
        if questions.withheld or questions.lacking:
            self._say("withheld" if questions.withheld else "lacking")
        self._volunteer(identifying=any(known.identifies for known in asked))
        return (
            "yes"
            if offer and progress.raised and offer.polar and " or " not in offer.text
            else "answer"
        )

    def _say_again(self, turn: Turn) -> Act | None:
        retry = turn.states(cues.NO_MATCH) and re.search(
            r"\b(again|once more|attempts?)\b", turn.text
        )
        spell = any("spell" in ask.text for ask in turn.asks)
        if not self._last.text or not (cues.NOT_UNDERSTOOD.search(turn.text) or retry or spell):
            return None
        if turn.last("offer", "check") and self._last.act not in ("yes", "no"):
            return None
        if self._last.act == "request" and "push_back" not in self._last.tags:
            return self._raise(again=True)
        self._say("again", "repeat")
        told = self.memory.times_told
        facts = [
            known
            for known in self.memory.known
            if (known.identifies and told[known.key] if retry else known.name in self._last.facts)
        ]
        if facts:
            self._tell(facts, spell=spell)
        elif self._last.act in ("yes", "no"):
            self._say(f"plain_{self._last.act}")
        else:
            self._words.sentences = [self._last.text]
        return self._last.act

    def _decide(self, turn: Turn, questions: Questions) -> Act | None:
        """Answers a question that takes yes or no."""
        progress, request = self.progress, self.request
        if questions.choice:
            return None
        if offer := turn.last("offer"):
            return self._weigh(turn, offer) if progress.raised else self._raise()
        if questions.checking:
            if request.agree is False and not questions.repeats_a_fact:
                self._say("only_asking")
                return "answer"
            self._say("right")
            return "yes"
        if turn.last("courtesy") and not turn.last("invitation"):
            if not progress.raised and "how are" in turn.text:
                return self._raise()
            self._say("plain_yes")
            return "answer"
        if turn.last("presence") and not turn.last("invitation") and not turn.informs:
            self._say("here")
            return self._raise() if self._last.act == "request" or not self._last.text else "answer"
        return None

    def _weigh(self, turn: Turn, offer: Ask) -> Act:
        progress = self.progress
        if cues.TRANSFER.search(offer.sentence):
            asked_for_it = any(cues.TRANSFER.search(line.lower()) for line in self.request.say)
            agreed = asked_for_it if self.request.agree is None else self.request.agree
        else:
            agreed = accepts(turn, self.request, progress, self.memory)
        if agreed:
            progress.agreed = True
            self._say("yes")
            return "yes"
        upcoming = self._brief.requests[self._index + 1 :][:1]
        if upcoming and stems(offer.text) & stems(" ".join(upcoming[0].say)):
            return self._next()
        progress.declined = True
        self._say("no")
        return "no"

    def _puzzle(self, turn: Turn, questions: Questions) -> Act | None:
        """A question that neither a fact nor a yes can answer."""
        ask = questions.choice or turn.last("open")
        if not ask or self.progress.refused or (turn.last("invitation") and not questions.lacking):
            return None
        if not self.progress.raised and not questions.lacking:
            return self._raise()
        if "vague" in self._last.tags and not questions.lacking:
            self._tell(
                [k for k in self.memory.known if k.fact.vague and k.name in self._last.facts]
            )
            return "answer"
        if option := best_option(ask, turn, self.request):
            self._words.sentences.append(option)
            return "answer"
        if ask.sentence == self._unanswered:
            self._words.tags.append("repeat")
        self._unanswered = ask.sentence
        self.note = ("no_such_fact" if questions.lacking else "uninterpreted", ask.sentence)
        untold = [
            k for k in self.memory.known if not k.identifies and k.key not in self.memory.told
        ]
        if questions.lacking:
            self._say("lacking")
        elif ask.polar and not questions.choice:
            self._say("dont_think_so")
        elif untold := [k for k in untold if k.fact.share is None and k.kind != "yes_no"]:
            self._tell(untold[:_MOST_GUESSES])
        else:
            self._say("unsure")
            self._raise(again=self._last.act == "request")
        return "answer"

    def _carry_on(self, turn: Turn) -> Act:
        """The agent has left the floor open."""
        progress, invitation = self.progress, turn.last("invitation")
        if not progress.raised:
            return self._raise()
        settled = progress.refused or progress.declined or turn.states(cues.DONE)
        proposed = not (invitation or settled or progress.agreed) and turn.states(cues.CONDITIONAL)
        if proposed and turn.informs and accepts(turn, self.request, progress, self.memory):
            progress.agreed = True
            self._say("go_ahead")
            return "yes"
        starting_over = invitation and not cues.MORE.search(invitation.text)
        answered = settled or progress.agreed
        answered |= (turn.informs or progress.discussed) and not starting_over
        if (progress.cut_off or not answered) and progress.restated < _MOST_RESTATEMENTS:
            progress.restated += 1
            return self._raise(again=self._last.act == "request")
        return self._next()

    def _next(self) -> Act:
        if self.request is self._brief.requests[-1]:
            self._say("goodbye")
            return "goodbye"
        self._index += 1
        self.progress = Progress()
        self.memory.known = known_in(self._brief, self.request)
        self.memory.times_told.clear()
        return self._raise()

    def _raise(self, *, again: bool = False) -> Act:
        progress, lines = self.progress, self.request.say or [self.request.goal]
        if again:
            self._say("again", "repeat")
        self.memory.quote(lines[progress.raised % len(lines)], self._words)
        if not progress.raised:
            self._volunteer(identifying=False)
        progress.raised += 1
        progress.cut_off = False
        return "request"

    def _volunteer(self, *, identifying: bool) -> None:
        """Offers facts unasked: who is calling along with other such, else what is wanted."""
        for known in self.memory.known:
            share, fits = known.fact.share, known.identifies == identifying or known.on("name")
            if known.key in self.memory.told or known.kind == "yes_no":
                continue
            if share == "volunteer" or (
                share is None and fits and self._rng.random() < self._persona.volunteers
            ):
                self._words.tags.append("volunteered")
                self.memory.tell(known, self._words)

    def _tell(self, facts: list[Known], *, spell: bool = False) -> None:
        terse = self._persona.competence == "high" and len(facts) == 1
        for known in facts:
            if known.name not in self._words.facts:
                self.memory.tell(known, self._words, spell=spell, terse=terse)

    def _say(self, phrase: str, *tags: str) -> None:
        self._words.sentences.append(self._phrases.pick(phrase))
        self._words.tags += tags
