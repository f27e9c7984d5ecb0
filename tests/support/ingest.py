"""Calls made elsewhere, and a verifier's replies, for tests."""

import json

from tests.support.project import results
from tests.support.runs import vamos

BALANCE = {"id": "balance", "said": {"money": 214.07}}


def agent(content, **more):
    return {"role": "assistant", "content": content, **more}


def user(content):
    return {"role": "user", "content": content}


def uses(name, arguments, id="call_1", content=None):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return agent(content, tool_calls=[{"id": id, "type": "function", "function": function}])


def returns(result, id="call_1"):
    return {"role": "tool", "tool_call_id": id, "content": json.dumps(result)}


def line(id, *messages, conditions=(BALANCE,), **more):
    messages = messages or [user("What do I owe?"), agent("You owe $214.07.")]
    call = {"id": id, "messages": list(messages), "success_conditions": list(conditions), **more}
    return json.dumps(call, ensure_ascii=False)


def grade(folder, *lines, rubric=None, options=()):
    """Lines of text, or a whole file's bytes. Returns the command's outcome and the results."""
    calls = folder / "calls.jsonl"
    calls.write_bytes(lines[0] if isinstance(lines[0], bytes) else "\n".join(lines).encode())
    return grade_path(folder, calls, rubric=rubric, options=options)


def grade_path(folder, calls, rubric=None, options=()):
    """Into `graded-0`, then `graded-1` and so on."""
    out = folder / f"graded-{len(list(folder.glob('graded-*')))}"
    if rubric is not None:
        (folder / "rubric.json").write_text(json.dumps(rubric))
        options = [*options, "--rubric", folder / "rubric.json"]
    return vamos("grade", calls, "--out", out, *options), results(out)


def unsealed(found):
    """Without the hashes: a log that is written again may spell its numbers otherwise."""
    return {name: result | {"hashes": None} for name, result in found.items()}


def verdicts(result):
    return {condition["id"]: condition["passed"] for condition in result["conditions"]}


def asked(request):
    """The requirements in a request to the verifier, by id."""
    return json.loads(request["messages"][0]["content"].partition("by id:\n")[2])


def met(*quotes):
    return {"quotes": list(quotes), "violation": None, "met": True}


def broken(violation, *quotes):
    return {"quotes": list(quotes), "violation": violation, "met": False}


def always(verdict):
    """A verifier that says the same of every requirement."""
    return lambda request: json.dumps(dict.fromkeys(asked(request), verdict))
