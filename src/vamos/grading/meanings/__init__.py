"""The named meanings, and the many ways in which agents put each."""

from vamos.grading.meanings.answers import ANSWERS
from vamos.grading.meanings.changes import CHANGES
from vamos.spec.vocabulary import Meaning, compiled, domain_meanings

__all__ = ["LIBRARY", "Meaning", "compiled"]

LIBRARY: dict[str, Meaning] = ANSWERS | CHANGES | domain_meanings()
