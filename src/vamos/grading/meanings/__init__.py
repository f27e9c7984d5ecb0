"""The named meanings, and the many ways in which agents put each."""

from vamos.grading.meanings.answers import ANSWERS
from vamos.grading.meanings.billing import BILLING
from vamos.grading.meanings.changes import CHANGES
from vamos.grading.meanings.meaning import Meaning, compiled

__all__ = ["LIBRARY", "Meaning", "compiled"]

LIBRARY: dict[str, Meaning] = ANSWERS | BILLING | CHANGES
