"""What each column of a spreadsheet of cases is for, going by its heading."""

import re
from collections.abc import Sequence
from itertools import product

from vamos.spec.table import Columns


def _each(*parts: str) -> list[str]:
    """Returns every heading that takes one word from each part, where `-` means no word."""
    choices = ([word.strip("-") for word in part.split()] for part in parts)
    return [" ".join(words) for words in product(*choices) if any(words)]


_WHO = "caller user customer patient client guest tester test -"
COLUMNS: Columns = {
    "name": [
        *_each("test_case test case scenario tc -", "id"),
        *_each("test_case test case scenario", "name number no"),
        *("key", "test case", "case", "test", "ref", "no"),
    ],
    "says": [
        *_each("- what what_the", _WHO, "says say said asks"),
        *_each("- first opening initial sample example", _WHO, "utterance input message line"),
        *_each(_WHO, "question query prompt request phrase script text turn_1 utterance_1"),
        *("utterances", "opening", "user", "caller", "customer"),
    ],
    "goal": _each("- what_the", _WHO, "goal wants objective situation instructions steps task"),
    "expected": [
        *_each("expected", "- result results outcome behavior behaviour agent_behavior"),
        *_each("success pass acceptance evaluation -", "criteria"),
        *_each("- agent bot assistant", "should must"),
        *("expect", "expectation", "expectations", "assertions", "pass if", "checks"),
    ],
    "description": ["scenario", "test scenario", "title", "summary", "test description"],
    "facts": [*_each(_WHO, "facts data details info"), "variables"],
    "tags": ["tag", "labels"],
    "language": ["lang", "locale"],
    "persona": _each(_WHO, "persona"),
    "mocks": ["mock"],
    "critical": [],
    "agree": ["agrees"],
    "skip": ["disabled"],
}
REQUIRED = ("says", "goal", "description")

_OTHER_ROLES = {
    # A team's notes about its tests and their last results are not facts for the caller.
    "ignored": r"(\w+_)?(notes?|comments?|remarks?)|owner|author|tester|assign\w*|status|results?"
    r"|(test|run|last|actual)_(status|results?|run|date|tested)|actual\w*"
    r"|pass(ed)?(_\w+)?|fail(ed)?"
    r"|(created|updated|modified|tested|reviewed|date_tested)(_\w+)?|bug\w*|ticket|jira|link|url"
    r"|version|score|automated|pre_?conditions?",
    "forbidden": r"(\w+_)?(must_not|should_not|mustn_t|shouldn_t|never|forbidden|prohibited"
    r"|not_expected|fails?_if)(_\w+)?",
    "tools": r"(expected_|required_)(tools?|functions?)(_\w+)?|tool"
    r"|(tool|function)(s|_calls?)(_\w+)?",
    "phrases": r"(\w+_)?(must|should)_(contain|include|mention)\w*"
    r"|(expected_)?(keywords?|phrases)",
    "answer": r"(expected|ideal|correct|reference)_(\w+_)?(response|reply|answer|output)|answer"
    r"|(\w+_)?(must|should)_(say|reply|respond|answer|tell)\w*",
    "tags": r"(\w+_)?(category|intent|priority|severity)|type|test_type|area|feature|suite|group"
    r"|section|flow|topic|module|difficulty|risk",
    "expected": r"\w*(expect|criteri|should|assert)\w*",
    "says": r"(says|(\w+_)?(turn|utterance|message|input))_?\d+|follow_?up\w*|then_says",
    "description": r"title|summary|scenario|test_case|(test|case|scenario)_name",
}


def role_of(column: str, values: Sequence[str]) -> str:
    """One of `COLUMNS` or of the other roles. Any other column is a `fact` of the caller's."""
    if column in COLUMNS:
        return column
    if column == "name_2":  # "Name" beside "ID" is the test's, unless it looks like a person's
        people = all(re.fullmatch(r"[A-Z]\S+( [A-Z]\S*){1,2}", each) for each in values if each)
        return "fact" if people else "description"
    return next((r for r, shape in _OTHER_ROLES.items() if re.fullmatch(shape, column)), "fact")
