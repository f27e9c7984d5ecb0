"""Infers from its result whether a tool that vamos did not run succeeded."""

import re
from typing import Any, Literal

from vamos.spec.json_text import data_in

ToolOutcome = Literal["ok", "error", "unconfirmed"]

_FAILURE = re.compile(
    r"\b(?<!no )(?<!without )(?:\w*error|\w*exception|traceback|fail(?:ed|ure)?|unsuccessful"
    r"|declined|denied|rejected|refused|invalid|unavailable|unauthori[sz]ed|forbidden|insufficient"
    r"|timeout|timed out|went wrong|no result|unable|cannot|not|\w+n't)\b"
)
_UNFINISHED = re.compile(r"\b(?:in progress|pending|running|processing|waiting|unknown)\b")
_SUCCESS = re.compile(
    r"\b(?:ok|okay|success\w*|succeeded|done|completed?|confirmed|approved|accepted|processed|paid"
    r"|charged|refunded|created|added|updated|changed|moved|saved|removed|deleted|cancell?ed|booked"
    r"|(?:re)?scheduled|submitted|placed|queued|sent|transferred|verified|refilled|frozen)\b"
)
_FAILED_STATUS = re.compile(
    r"error|errored|fail(?:ed|ure)?|declined|denied|rejected|refused|invalid|timeout|timed out"
    r"|not found|unavailable|unauthori[sz]ed|forbidden"
)
_ERROR_KEYS = ("error", "errors", "iserror", "errormessage", "errorcode", "exception")
_SUCCESS_KEYS = ("ok", "success", "successful", "succeeded")
_STATUS_KEYS = ("status", "statuscode", "httpstatus", "state", "outcome")
_WRAPPER_KEYS = ("result", "output", "response", "data", "body", "content", "text", "message")
_REPORT_KEYS = 4
"""A result with more keys is a record, whose status is that of the thing that it describes."""


def outcome_of(result: Any, flagged: bool | None = None) -> ToolOutcome:
    """`flagged` is the platform's own error flag, where it has one."""
    if flagged:
        return "error"
    outcome = _outcome(result)
    if outcome is None:  # data that reports no fault is a success; free text could mean anything
        is_data = isinstance(result, dict | list | int | float)
        return "ok" if is_data or flagged is False else "unconfirmed"
    is_text = isinstance(result, str)
    return "unconfirmed" if outcome == "error" and flagged is False and is_text else outcome


def _outcome(result: Any) -> ToolOutcome | None:
    match result:
        case False:
            return "unconfirmed"
        case str():
            return _of_text(result)
        case dict():
            return _of_fields({_words(key).replace(" ", ""): each for key, each in result.items()})
        case [{"type": "text", "text": text}, *_]:
            return _outcome(data_in(text))
    return None


def _of_text(text: str) -> ToolOutcome | None:
    """Reads only the first sentence, since a long result may be a document about failures."""
    if text.startswith("CANCELLED"):  # Pipecat's marker for a cancelled tool call
        return "error"
    words = _words(re.split(r"[.!]\s|\n", text.strip()[:300])[0])
    if _FAILURE.search(words):
        return "unconfirmed" if "successfully" in words else "error"
    if _UNFINISHED.search(words):
        return "unconfirmed"
    return "ok" if _SUCCESS.search(_words(text[:300])) else None


def _of_fields(fields: dict[str, Any]) -> ToolOutcome | None:
    statuses = [_words(str(fields[key])) for key in _STATUS_KEYS if key in fields]
    if (
        any(fields.get(key) for key in _ERROR_KEYS)
        or any(fields.get(key) is False for key in _SUCCESS_KEYS)
        or any(status == "error" for status in statuses)
    ):
        return "error"
    if any(fields.get(key) is True for key in _SUCCESS_KEYS):
        return "ok"
    is_report = len(fields) <= _REPORT_KEYS
    for status in statuses:
        if _FAILED_STATUS.fullmatch(status) or re.fullmatch(r"[45]\d\d", status):
            return "error" if is_report else "unconfirmed"
        if is_report and _UNFINISHED.fullmatch(status):
            return "unconfirmed"
        if _SUCCESS.fullmatch(status):
            return "ok"
    inner = {_outcome(data_in(fields[key])) for key in _WRAPPER_KEYS if key in fields}
    if is_report and inner & {"error", "unconfirmed"}:
        return "unconfirmed"
    return None


def _words(text: str) -> str:
    return text.casefold().replace("_", " ").replace("\u2019", "'")
