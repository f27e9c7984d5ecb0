"""The outline of any service call: hear a request, handle it, and ask for the next."""

from collections.abc import Callable

from vamos.dialogue.intents import CLEAR, Intent, Intents
from vamos.dialogue.manager import Dialogue, Digression, Talk, ToolFailed, Unanswered
from vamos.dialogue.turn import CallerTurn

Handler = Callable[[str, CallerTurn], Talk[None]]
"""Handles the named request, which the caller made in that turn."""

_OPENING = "How can I help you?"
_MORE = "Is there anything else I can help with?"
_INSISTING = (
    r"come on|exception|are you sure|really|seriously|(can|could) (not you|you not)|why not|just"
    r"|ridiculous|unfair|not fair|there must|surely|no way|override|bend|trust me|promise|swear"
    r"|customer for|loyal|this once|nothing you can|but|please|only|i told you|i am telling you"
)
_MOVING_ON = (
    r"also|another|next|one more|other|anyway|then|last thing|lastly|finally|while|besides|else"
    r"|okay|ok|fine|alright|all right|understand|understood|too bad|oh well"
)


class CallFlow:
    def __init__(self, dialogue: Dialogue, intents: Intents, handle: Handler) -> None:
        self._dialogue, self._intents, self._handle = dialogue, intents, handle
        self._subject = ""
        dialogue.digresses = self._digresses

    def serve(self) -> Talk[None]:
        dialogue = self._dialogue
        turn = yield from dialogue.ask("", self._is_clear)
        puzzling = ""
        while True:
            intent = self._intents.of(turn)
            if puzzling and not self._is_clear(turn):  # it may finish a sentence that trailed off
                joined = CallerTurn(f"{puzzling} {turn.text}")
                if self._is_clear(joined):
                    turn, intent = joined, self._intents.of(joined)
            puzzling, question = "", _MORE
            if self._is_leaving(turn, intent):
                question = "Thank you for calling. Goodbye."
            elif dialogue.refusal and self._insists(turn, intent):
                dialogue.say(f"I understand. {dialogue.refusal}")
            elif intent:
                if following := (yield from self._see_to(intent.name, turn)):
                    turn = following
                    continue
            elif turn.is_yes or (turn.has("thanks?") and self._subject):
                wants_more = turn.has("yes|yeah") and not dialogue.cut_off
                question = _OPENING if wants_more or not self._subject else _MORE
            else:
                if self._subject or len(dialogue.turns) > 1:
                    dialogue.not_caught()
                puzzling = turn.text
                question = _MORE if dialogue.cut_off and self._subject else _OPENING
            turn = yield from dialogue.ask(question, self._is_clear)

    def _see_to(self, name: str, turn: CallerTurn) -> Talk[CallerTurn | None]:
        """Handles a request, and returns the next one if the caller has already made it."""
        dialogue = self._dialogue
        self._subject, dialogue.refusal = name, ""
        try:
            yield from self._handle(name, turn)
        except Digression as digression:
            return digression.turn
        except Unanswered:
            dialogue.say("I'm sorry, I can't go ahead without that.")
        except (ToolFailed, LookupError, TypeError, ValueError):  # or a result of another shape
            dialogue.say("I'm sorry, our system could not do that just now.")
        overheard, dialogue.overheard = dialogue.overheard, []
        return next(filter(self._changes_subject, overheard), None)

    def _is_clear(self, turn: CallerTurn) -> bool:
        intent = self._intents.of(turn)
        return intent is not None and intent.weight >= CLEAR

    def _changes_subject(self, turn: CallerTurn) -> bool:
        intent = self._intents.of(turn)
        return intent is not None and intent.weight >= CLEAR and intent.name != self._subject

    def _digresses(self, turn: CallerTurn) -> bool:
        return turn.has("good ?bye|bye") or self._changes_subject(turn)

    def _is_leaving(self, turn: CallerTurn, intent: Intent | None) -> bool:
        if intent and intent.weight >= CLEAR:
            return False
        declines = turn.is_no and turn.plain.count(" ") < 3 and bool(self._subject)
        return turn.is_goodbye or declines

    def _insists(self, turn: CallerTurn, intent: Intent | None) -> bool:
        if intent and (intent.weight >= CLEAR or intent.name == self._subject):
            return False
        return turn.has(_INSISTING) and not turn.has(_MOVING_ON)
