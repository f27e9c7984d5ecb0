"""The scripted caller: it works through its requests by rule, with no language model."""

from datetime import date
from random import Random
from typing import Any

from vamos.call.caller_line import CallerLine, Utterance
from vamos.callers.patience import Patience
from vamos.callers.reading import read
from vamos.callers.scripted.actions import instructed, report
from vamos.callers.scripted.dialogue import Dialogue
from vamos.callers.scripted.rules import choose, confirm, inform, request, unknown
from vamos.callers.scripted.slot_filling import Questions
from vamos.language.agent_turn import AgentTurn
from vamos.record.events import Note
from vamos.spec.caller import Brief, Request
from vamos.spec.persona import Persona

_RULES = (
    inform.report_deeds,
    inform.change_mind,
    confirm.react,
    unknown.ask_to_repeat,
    confirm.take_refusal,
    inform.correct,
    request.drop_chase,
    inform.give_facts,
    inform.say_again,
    choose.choose,
    confirm.decide,
    unknown.answer_unknown,
    request.carry_on,
)


class ScriptedPolicy:
    interruption: str | None = "Sorry, wait, can you say that again?"

    def __init__(
        self, brief: Brief, persona: Persona, patience: Patience, today: date, rng: Random
    ) -> None:
        self._actions = brief.actions
        self._dialogue = self._draft = Dialogue(brief, persona, patience, today, rng)
        self._reports: dict[tuple[str, str], str] = {}
        """Of tools used since the last reply: a draft can be dropped, but a deed cannot."""

    @property
    def request(self) -> Request | None:
        return self._dialogue.request if self._dialogue.progress.raised else None

    async def reply(self, line: CallerLine, heard: str) -> Utterance:
        self._line, turn = line, read(heard)
        for clause, action in instructed(turn.text, self._actions):
            if (key := (clause, action.tool)) not in self._reports:
                result: Any = await line.use_tool(action.tool, action.arguments)
                self._reports[key] = report(action, result)
        if line.clock.kind == "virtual":
            return self._compose(turn)
        return await line.think(lambda: self._compose(turn))  # the reader's model may be needed

    def _compose(self, turn: AgentTurn) -> Utterance:
        self._draft = self._dialogue.copy()
        self._draft.memory.by_ear = self._line.by_ear
        questions = self._draft.hear(turn, list(self._reports.values()))
        act = next(filter(None, (rule(self._draft, turn, questions) for rule in _RULES)))
        return self._draft.finish(turn, act)

    async def cut_in(self, line: CallerLine, heard: str) -> Utterance | None:
        """Answers as soon as it knows what is being asked for."""
        turn = read(heard)
        is_asked = turn.asks and Questions(turn, self._dialogue.memory, ()).asked
        return await self.reply(line, heard) if is_asked else None

    def said(self, words: str, *, whole: bool) -> None:
        self._dialogue, self._reports = self._draft, {}
        if not whole:
            self._dialogue.was_cut_off()
        for kind, text in self._dialogue.notes:
            self._line.log.add(Note(t=self._line.clock.now(), kind=kind, text=text))

    def interjected(self, utterance: Utterance) -> None:
        """Words that turn-taking adds, such as a check-in, do not change the script."""
