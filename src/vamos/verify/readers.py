"""What stands between a call's words and its verdicts: readers' answers and people's reviews."""

from collections.abc import Callable

from vamos.errors import InputError
from vamos.evidence.reading import read_locally
from vamos.record.events import Reading
from vamos.record.folder import CallFolder, RunFolder
from vamos.record.log import Log
from vamos.record.result import Grade, Result
from vamos.report.render.report_text import review_words
from vamos.report.runs import read_result
from vamos.verify.audit import Audit, Problem
from vamos.verify.older import is_older


def graded_today(
    run: RunFolder, result: Result, log: Log, grade: Callable[[Log], Grade], audit: Audit
) -> Grade:
    """The local reader is asked again, since its answers in the log could have been edited."""
    readers = {reading.reader for reading in log.of(Reading)}
    if "verifier" in readers:
        audit.on_trust["how the verifier read the wording, which would take a model to repeat"] += 1
    again = Log(e for e in log if not (isinstance(e, Reading) and e.reader == "local"))
    read_locally(again, grade)
    if is_older(run, result):
        return grade(again)
    stored, then = grade(log), "local" in readers
    if then != any(reading.reader == "local" for reading in again.of(Reading)):
        lacking = "is not on this machine" if then else "was not used, so rules alone read the call"
        audit.on_trust[f"its language verdicts, since the local reader's model {lacking}"] += 1
        return stored
    if again.of(Reading) == log.of(Reading):
        return stored
    for old, now in zip(stored.conditions, grade(again).conditions, strict=False):
        # Models round differently on other processors, which can move only a borderline answer.
        if old.passed != now.passed and not (old.unsure and now.unsure):
            detail = f"the local reader now finds otherwise than the log says: {now.reason}"
            audit.fault(result.id, f"conditions.{old.id}.passed", detail)
    return stored


def disclose_reviews(folder: CallFolder, where: str, audit: Audit) -> None:
    try:
        reviews = read_result(folder)[1]
    except InputError as error:
        audit.fault(where, "", str(error).replace(f"{folder.path}/", ""))
        return
    audit.reviewed += [Problem(where, r.condition or "outcome", review_words(r)) for r in reviews]
