"""`world`: a verdict that the world or back end gives itself."""

from vamos.grading.graded_call import GradedCall
from vamos.grading.ruling import Ruling
from vamos.spec.conditions import On, ValueCheck


class WorldCheck(ValueCheck):
    """The world's own check of this condition's id decides."""

    root: On

    usual_category = "change"
    needs = ("rows",)
    judges_all_changes = True

    def grade(self, call: GradedCall) -> Ruling:
        return call.judgement("world")
