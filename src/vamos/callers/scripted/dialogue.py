"""How far the scripted caller has got in a call, and the moves that its rules can make."""

import copy
from dataclasses import replace
from datetime import date
from random import Random

from vamos.call.caller_line import Utterance
from vamos.callers.facts import Known, known_in
from vamos.callers.patience import Patience
from vamos.callers.phrases import Phrases
from vamos.callers.scripted.memory import Memory, Words
from vamos.callers.scripted.request_state import Progress, is_a_move
from vamos.callers.scripted.slot_filling import Questions
from vamos.language import cues, lemmas
from vamos.language.agent_turn import AgentTurn
from vamos.language.asking import Ask
from vamos.record.events import Act
from vamos.spec.caller import Brief, Request
from vamos.spec.persona import Persona


class Dialogue:
    def __init__(
        self, brief: Brief, persona: Persona, patience: Patience, today: date, rng: Random
    ) -> None:
        self.brief, self.persona, self._rng = brief, persona, rng
        self._phrases = Phrases(persona, patience, rng)
        self._index = 0
        self._heard = ""
        self.progress = Progress()
        self.memory = Memory(today, known_in(brief, self.request))
        self.notes: list[tuple[str, str]] = []
        """For the log, by kind: what the caller could not answer or was unsure of in this turn."""
        self.unanswered = ""
        self.last = Utterance("", "answer")
        self.words = Words()

    @property
    def request(self) -> Request:
        return self.brief.requests[self._index]

    @property
    def upcoming(self) -> Request | None:
        return next(iter(self.brief.requests[self._index + 1 :]), None)

    def copy(self) -> "Dialogue":
        other = copy.copy(self)
        other.progress, other.memory = replace(self.progress), self.memory.copy()
        return other

    def was_cut_off(self) -> None:
        if self.last.act == "request":
            self.progress.cut_off = True

    def hear(self, turn: AgentTurn, reports: list[str]) -> Questions:
        """Starts a reply. `reports` are what the caller has seen on doing as it was told."""
        self.words, self.notes = Words(sentences=list(reports)), []
        questions = Questions(turn, self.memory, self.last.facts, moving=is_a_move(self.request))
        if self.progress.raised:
            self.progress.heard += " " + " ".join(turn.statements)
            if turn.informs and questions.checking:
                self.progress.discussed |= not questions.repeats_identity
        return questions

    def finish(self, turn: AgentTurn, act: Act) -> Utterance:
        words = self.words
        if turn.text == self._heard and act == self.last.act and act in ("yes", "no"):
            words.tags.append("repeat")  # so that an agent stuck on one line wears it out
        self._heard = turn.text
        self.last = Utterance(
            " ".join(filter(None, words.sentences)),
            act,
            None if act == "goodbye" else self.request.id,
            words.facts,
            tuple(dict.fromkeys(words.tags)),
        )
        return self.last

    def next_request(self, farewell: str = "goodbye") -> Act:
        if not self.upcoming:
            self.say(farewell)
            return "goodbye"
        self._index += 1
        self.progress = Progress()
        self.memory.known = known_in(self.brief, self.request)
        self.memory.times_told.clear()
        return self.raise_request()

    def raise_request(self, *, again: bool = False) -> Act:
        progress, lines = self.progress, self.request.say or [self.request.goal]
        if again:
            self.say("again", "repeat")
        self.memory.quote(lines[progress.raised % len(lines)], self.words)
        if not progress.raised:
            self.volunteer(identifying=False)
        progress.raised += 1
        progress.cut_off = False
        return "request"

    def volunteer(self, *, identifying: bool) -> None:
        """Offers facts unasked: who is calling along with other such, else what is wanted."""
        for known in self.memory.known:
            share, fits = known.fact.share, known.identifies == identifying or known.on("name")
            if known.key in self.memory.told or known.kind == "yes_no":
                continue
            if known.on("reason") and lemmas(known.fact.value) & lemmas(
                " ".join(self.words.sentences)
            ):
                continue  # the request has just said as much
            if share == "volunteer" or (
                share is None and fits and self._rng.random() < self.persona.volunteers
            ):
                self.words.tags.append("volunteered")
                self.memory.tell(known, self.words)

    def tell(self, facts: list[Known], *, spell: bool = False) -> None:
        terse = self.persona.competence == "high" and len(facts) == 1
        for known in facts:
            if known.name not in self.words.facts:
                self.memory.tell(known, self.words, spell=spell, terse=terse)

    def lack(self, question: str, details: list[str]) -> None:
        """Says that it cannot give the details, by name if it has just given others."""
        self.notes.append(("no_such_fact", question))
        if question == self.unanswered:
            self.words.tags.append("repeat")
        self.unanswered = question
        if cues.has("wish", question) and ("mail" in details[0] or "address" in details[0]):
            return self.say("on_file")
        what = f"the {details[0]}".replace(" your ", " my ") if self.words.facts else "that"
        self.words.sentences.append(self._phrases.pick("lacking").replace("that", what))
        return None

    def press_on(self, ask: Ask) -> None:
        """If the agent insists on a question that it cannot answer, it puts its request again."""
        if ask.sentence == self.unanswered:
            self.raise_request(again=True)
        self.unanswered = ask.sentence

    def agree(self, phrase: str = "") -> Act:
        self.progress.agreed = True
        if phrase:
            self.say(phrase)
        return "yes"

    def decline(self, offer: Ask) -> Act:
        self.progress.declined = True
        self.say("leave_it" if cues.has("leave_it", offer.sentence) else "no")
        return "no"

    def ask_again(self) -> Act:
        self.progress.pardons += 1
        self.say("pardon")
        return "answer"

    def doubt(self, words: str) -> None:
        """Logs that it did not understand, so that a failure is not charged to the agent."""
        self.notes.append(("uninterpreted", words))
        self.notes.append(("unsure_if_failed", f'The caller did not understand "{words[:200]}".'))

    def rely_on(self, ask: Ask | None) -> None:
        """Before a yes or a no to a question, which the model may have only guessed at."""
        if ask and not ask.sure:
            doubt = f'The caller answered "{ask.text[:200]}" without being sure what it asked.'
            self.notes.append(("unsure_if_failed", doubt))

    def say(self, phrase: str, *tags: str) -> None:
        self.words.sentences.append(self._phrases.pick(phrase))
        self.words.tags += tags
