"""One numbered question as the deciding verifier is asked it, and the check of its answer."""

import json
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from string import ascii_uppercase
from typing import Any

from vamos.evidence.judge.conversation import closed
from vamos.evidence.judge.dialogue import Dialogue, Turn
from vamos.evidence.judge.reply import Unusable
from vamos.evidence.judge.transcript import find_words
from vamos.grading.ruling import quote
from vamos.language import Finding, Passage, Question, Stance, sentences
from vamos.models.protocols import JsonSchema

_STANCES: dict[str, Stance] = {"yes": "states", "no": "denies", "raised": "raises"}
_AROUND_FOCUS = 30
"""Characters shown on each side of the words in question, to tell them from a repeat."""


@dataclass(frozen=True)
class Place:
    """One passage of one question, and its turn in the dialogue if that could be found."""

    question: Question
    index: int
    turn: Turn | None

    @property
    def passage(self) -> Passage:
        return self.question.passages[self.index]

    def finding(self, span: tuple[int, int], meant: tuple[Stance, str, bool]) -> Finding:
        return Finding(self.index, span[0], span[1], *meant)


class Item:
    """FIND asks for quotations from some turns. DECIDE asks about given words, so needs none."""

    def __init__(self, places: list[Place], dialogue: Dialogue) -> None:
        self.places, self._dialogue = places, dialogue
        self._question = places[0].question
        self.definition = _line(self._question.definition)
        self._decides = places[0].passage.focus is not None or places[0].turn is None
        self._turns = {place.turn.number: place.turn for place in places if place.turn}

    @cached_property
    def options(self) -> str:
        """The options' definitions under letters, since their names are our own ids."""
        lines = (
            f"{_letter(i)}: {_line(o.definition)}" for i, o in enumerate(self._question.options)
        )
        return "\n".join(lines)

    @property
    def scope(self) -> str:
        return self._words_in_question() if self._decides else self._turns_in_question()

    def wording(self, list_number: int | None) -> str:
        answers = "; ".join(
            f'"{word}"{f" = {gloss}" * bool(gloss)}' for word, gloss in self._glosses.items()
        )
        if list_number:
            answers = f"a letter from list {list_number}" + ', or "none"' * self._decides
        is_usual = not list_number and not any(self._glosses.values())
        return self.definition if is_usual else f"{self.definition} Answers: {answers}."

    @property
    def schema(self) -> JsonSchema:
        answer = {"type": "string", "enum": [a + mark for a in self._answers for mark in ("", "?")]}
        entry = closed(turn={"type": "integer"}, quote={"type": "string"}, answer=answer)
        return answer if self._decides else {"type": "array", "items": entry}

    def parse(self, value: Any) -> list[tuple[Place, Finding]]:
        if self._decides:
            meant = self._meant(value)
            spans = [(p, p.passage.focus or (0, len(p.passage.text))) for p in self.places]
            return [(p, p.finding(span, meant)) for p, span in spans] if meant else []
        if not isinstance(value, list) or not all(isinstance(entry, dict) for entry in value):
            raise Unusable('it needs a list of {"turn", "quote", "answer"}, which may be empty')
        return [found for entry in value for found in self._entry(entry)]

    @cached_property
    def _glosses(self) -> dict[str, str]:
        question, meaning = self._question, self._question.meaning
        neither = {"none": "none of these"} if self._decides else {}
        if question.kind == "agrees":
            return {"yes": "agrees", "no": "denies it"} | neither
        if question.kind == "states" and meaning:
            yes = "does or says this"
            raised = ["supposes it"]
            if meaning.future:
                yes += ", or says that it will be so"
            else:
                raised.append("says that it is still to come")
            if not meaning.offered:
                raised.insert(0, "asks about it, offers it")
            glosses = {"yes": yes, "no": "denies it or says the opposite"}
            glosses["raised"] = f"only {' or '.join(raised)}"
            return glosses | neither
        return {"yes": "", "no": ""} if self._decides else {"yes": ""}

    @cached_property
    def _answers(self) -> dict[str, tuple[Stance, str] | None]:
        """The stance and the option that each answer stands for."""
        if options := self._question.options:
            letters: dict[str, tuple[Stance, str] | None] = {
                _letter(index): ("states", option.name) for index, option in enumerate(options)
            }
            return letters | dict.fromkeys(["none"] * self._decides)
        return {word: (_STANCES[word], "") if word in _STANCES else None for word in self._glosses}

    def _turns_in_question(self) -> str:
        speaker = self._question.speaker
        own = [turn.number for turn in self._dialogue.turns if turn.speaker == speaker]
        if len(own) == len(self._turns) > 1:
            return f"FIND in all the {speaker}'s turns"
        runs = [list(run) for asked, run in groupby(own, self._turns.__contains__) if asked]
        spans = [f"{r[0]} to {r[-1]}" if len(r) > 2 else ", ".join(map(str, r)) for r in runs]
        return f"FIND in the {speaker}'s turn{'s' * (len(self._turns) > 1)} {', '.join(spans)}"

    def _words_in_question(self) -> str:
        place = self.places[0]
        text, focus = place.passage.text, place.passage.focus
        if place.turn and focus == (0, len(text)):
            return f"DECIDE about the {self._question.speaker}'s turn {place.turn.number}"
        where = f" in turn {place.turn.number}" if place.turn else ""
        words = text[slice(*focus)] if focus else text
        if focus and text.count(words) > 1:
            before = text[max(0, focus[0] - _AROUND_FOCUS) : focus[0]]
            where += f" (after {_json(before)})" if before else " (at its start)"
        return f"DECIDE about the {self._question.speaker}'s words {_json(words)}{where}"

    def _meant(self, answer: Any) -> tuple[Stance, str, bool] | None:
        word = str(answer).strip().casefold()
        for known, meant in self._answers.items():
            if isinstance(answer, str) and word.removesuffix("?") == known.casefold():
                return meant and (*meant, word.endswith("?"))
        raise Unusable(f"the answer {_json(answer)} is not one of {', '.join(self._answers)}")

    def _entry(self, entry: dict[str, Any]) -> list[tuple[Place, Finding]]:
        meant, words = self._meant(entry.get("answer")), entry.get("quote")
        named = [
            turn for turn in self._dialogue.turns if str(turn.number) == str(entry.get("turn"))
        ]
        if not isinstance(words, str) or not named:
            raise Unusable("each entry needs the number of a turn and a quote from it")
        if not (meant and named[0].holds(words)):
            raise Unusable(f"turn {named[0].number} does not contain the words {quote(words)}")
        places = [place for place in self.places if place.turn is named[0]]
        spans = [(place, find_words(words, place.passage.text)) for place in places]
        if not any(span for _, span in spans):  # The passages may be shorter than the quotation.
            parts = [words[start:end] for start, end in sentences(words)]
            spans = [(p, find_words(part, p.passage.text)) for p in places for part in parts]
            spans += [
                (p, (0, len(p.passage.text))) for p in places if find_words(p.passage.text, words)
            ]
        return [(place, place.finding(span, meant)) for place, span in spans if span]


def _letter(index: int) -> str:
    return ascii_uppercase[index % 26] * (1 + index // 26)


def _line(text: str) -> str:
    return " ".join(text.split())


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
