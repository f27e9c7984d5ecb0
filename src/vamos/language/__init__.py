"""English, read in one place for the grader, the callers and imported transcripts.

Code asks small questions about what was said (`ask`), and a `Reader` answers them. Nothing here
imports a model: the local reader is handed its encoder.
"""

from vamos.language import ask, cues
from vamos.language.answers import Answers, consulted
from vamos.language.ask import acts
from vamos.language.grammar import Clause, clauses
from vamos.language.meaning import Meaning, general_meanings, load_meanings
from vamos.language.phrases import find_phrases
from vamos.language.questions import Answer, Finding, Passage, Question, Reader, Stance
from vamos.language.rules import RuleReader
from vamos.language.text import Span, normalise, sentences
from vamos.language.words import has_numeral, lemmas, stems, words_of

__all__ = [
    "Answer",
    "Answers",
    "Clause",
    "Finding",
    "Meaning",
    "Passage",
    "Question",
    "Reader",
    "RuleReader",
    "Span",
    "Stance",
    "acts",
    "ask",
    "clauses",
    "consulted",
    "cues",
    "find_phrases",
    "general_meanings",
    "has_numeral",
    "lemmas",
    "load_meanings",
    "normalise",
    "sentences",
    "stems",
    "words_of",
]
