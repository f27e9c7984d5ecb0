"""Conditions and metrics: functions of a scenario and a record, which run no model."""

from vamos.grading.verdicts import grade, grade_conditions

__all__ = ["grade", "grade_conditions"]
