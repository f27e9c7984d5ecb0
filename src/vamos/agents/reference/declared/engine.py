"""Runs a `dialogue.yaml` on the engine that all reference dialogues share."""

from collections.abc import Mapping, Sequence
from typing import Any

from vamos.agents.reference.declared.form import Form, Refused, Revised
from vamos.agents.reference.declared.spec import DialogueSpec, Move
from vamos.agents.reference.declared.wording import NotKnown, argument, look_up, sayable, sentence
from vamos.dialogue.call_flow import CallFlow
from vamos.dialogue.intents import CLEAR, Intents
from vamos.dialogue.manager import TRIES, Dialogue, Digression, Talk, Unanswered
from vamos.dialogue.turn import CallerTurn
from vamos.language import sentences

_IDENTIFYING_TRIES = 2
_MOST_REVISIONS = 8


class _Declined(Exception):
    """The caller said no, and offered nothing else."""


class DeclaredFlow:
    def __init__(self, spec: DialogueSpec, dialogue: Dialogue) -> None:
        self._spec, self._dialogue = spec, dialogue
        self._intents = Intents({name: request.cues for name, request in spec.requests.items()})
        self._results: dict[str, Any] = {}
        self._identified: bool | None = None if spec.identify else True

    def serve(self) -> Talk[None]:
        return CallFlow(self._dialogue, self._intents, self._handle).serve()

    def _handle(self, name: str, turn: CallerTurn) -> Talk[None]:
        dialogue, request = self._dialogue, self._spec.requests[name]
        since = len(dialogue.turns)
        if request.identify and self._identified is None:
            self._identified = yield from self._identify()
        if request.identify and not self._identified:
            return dialogue.refuse(self._spec.unidentified)
        form = self._form(request.steps)
        for told in (turn, *dialogue.turns[since:]):
            form.hear(told)
        for _ in range(_MOST_REVISIONS):
            try:
                return (yield from self._play(request.steps, form))
            except Revised:
                continue
            except _Declined:
                return dialogue.say("All right, I'll leave things as they are.")
            except Refused as refusal:
                yield from self._stand_firm(name, str(refusal), form)
            except NotKnown as unknown:
                return dialogue.say(f"My dialogue uses {unknown}, which has no value yet.")
        raise Unanswered

    def _identify(self) -> Talk[bool]:
        dialogue, moves = self._dialogue, self._spec.identify
        digresses, dialogue.digresses = dialogue.digresses, lambda turn: turn.has("good ?bye|bye")
        try:
            for attempt in range(_IDENTIFYING_TRIES):
                form = self._form(moves)
                if attempt:
                    dialogue.say("I'm sorry, those details don't match. Let's try again.")
                else:
                    form.hear(dialogue.turn)
                try:
                    yield from self._play(moves, form)
                except (Refused, Revised):
                    continue
                self._results.update(form.known)
                return True
        except Unanswered:
            pass
        finally:
            dialogue.digresses = digresses
        return False

    def _stand_firm(self, name: str, refusal: str, form: Form) -> Talk[None]:
        """Returns once the caller changes a detail; any other request is left to `CallFlow`."""
        dialogue = self._dialogue
        dialogue.refuse(refusal)
        for _ in range(TRIES):
            turn = yield from dialogue.ask("Is there anything else I can help with?", form.news)
            intent = self._intents.of(turn)
            if intent and intent.weight >= CLEAR and intent.name != name:
                break
            if form.hear(turn):
                return
            if turn.is_goodbye or (turn.is_no and turn.plain.count(" ") < 3):
                break
            dialogue.say(f"I understand. {refusal}")
        raise Digression(turn)

    def _play(self, moves: Sequence[Move], form: Form) -> Talk[None]:
        for move in moves:
            if move.when and not _holds(move.when, form.known):
                continue
            if not (move.unless and _holds(move.unless, form.known)):
                yield from self._make(move, form)

    def _make(self, move: Move, form: Form) -> Talk[None]:
        dialogue, known = self._dialogue, form.known
        arguments = {name: argument(value, known) for name, value in move.arguments.items()}
        text = sentence(move.text, known, dialogue.today)
        for name in move.get:
            yield from form.get(name)
        if move.keep:
            yield from form.keep({name: argument(now, known) for name, now in move.keep.items()})
        elif move.call:
            result = yield from dialogue.attempt(move.call, **arguments)
            if "error" in result:
                cause = sayable(str(result["error"]), dialogue.today).rstrip(".")
                raise Refused(f"I'm sorry, I can't do that. {cause[:1].upper()}{cause[1:]}.")
            self._results.update(result)
        elif move.transfer:
            yield from dialogue.hand_over(move.transfer, **arguments)
        elif move.confirm:
            yield from self._confirm(text, form)
        elif move.instruct:
            yield from dialogue.ask(text)
        elif move.refuse:
            raise Refused(text)
        elif move.say:
            dialogue.say(text)

    def _confirm(self, text: str, form: Form) -> Talk[None]:
        """The question is the last sentence. "Yes, but at eight" is no consent to seven."""
        start = sentences(text)[-1].start

        def verdict(turn: CallerTurn) -> bool | None:
            return False if form.news(turn) else turn.consents

        if not (yield from self._dialogue.put(text[:start], text[start:], verdict)):
            raise Revised if form.hear(self._dialogue.turn) else _Declined

    def _form(self, moves: Sequence[Move]) -> Form:
        return Form(self._spec.slots, moves, self._dialogue, self._results)


def _holds(test: str, known: Mapping[str, Any]) -> bool:
    name, *comparison = test.split(" ", 2)
    value = look_up(name, known)
    match comparison:
        case ["=", text]:
            return str(value) == text
        case [">", number]:
            return bool(value > int(number))
        case ["in", values]:
            return value in look_up(values, known)
    return bool(value)
