"""Asks for scenarios, validates and proves each, and sends back those that fail."""

import json
import os
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from vamos.capture.yaml_writer import scenario_yaml
from vamos.cases.expectations import slug
from vamos.check.mutants.faulty import DO_NOTHING
from vamos.check.proof import ORACLE, prove
from vamos.domains.registry import load_domain
from vamos.draft import prompt
from vamos.errors import InputError
from vamos.models.protocols import StreamingChat
from vamos.runner.resolve import resolve
from vamos.sanitize import printable, redact
from vamos.spec.json_text import data_in
from vamos.spec.reader import Document
from vamos.spec.scenario import Scenario

_ATTEMPTS = 3
_MOST_IN_A_REPLY = 5
_KEYS = ("description", "caller", "mocks", "success_conditions", "solution")
"""The keys that the LLM may write. Other keys could name files or reach a back end."""
_ALWAYS_UNPROVEN = (
    "A model invented the mocks and the right outcome. Check both against your business."
)


@dataclass(frozen=True)
class Draft:
    name: str
    scenario: Scenario | None = None
    """None if it is not valid."""
    faults: list[str] = field(default_factory=list)
    """What the model is asked to correct."""
    unproven: list[str] = field(default_factory=list)


class Drafter:
    def __init__(self, chat: StreamingChat, domain: Path, out: Path) -> None:
        self._chat, self._domain, self._out = chat, domain.resolve(), out
        self._names = [path.stem for path in sorted(out.glob("*.yaml"))]

    def write(self, kind: str, count: int) -> Iterator[tuple[Draft, Path | None]]:
        """Each draft with its new file, or with None if it stayed invalid."""
        for start in range(0, count, _MOST_IN_A_REPLY):
            for draft in self._drafts(kind, min(_MOST_IN_A_REPLY, count - start)):
                yield draft, self._save(draft, kind) if draft.scenario else None

    def _drafts(self, kind: str, count: int) -> list[Draft]:
        domain, today = load_domain(str(self._domain)), Scenario.model_fields["today"].default
        tools = [*(tool.info for tool in domain.tools), *domain.declared]
        messages = prompt.first_request(domain.policy, tools, today, kind, count, self._names)
        drafts: dict[str, Draft] = {}
        for _ in range(_ATTEMPTS):
            reply = self._chat.complete(messages, schema=prompt.SCHEMA)
            written = _scenarios_in(reply.text)
            for number, data in enumerate(written, 1):
                name = slug(str(data.get("name") or f"{kind}_{number}"))[:60] or kind
                if (name in drafts and drafts[name].faults) or (
                    name not in drafts and len(drafts) < count
                ):
                    draft = self._checked(name, data)
                    if draft.scenario or name not in drafts or not drafts[name].scenario:
                        drafts[name] = draft
            faults = [f"{d.name}: {fault}" for d in drafts.values() for fault in d.faults]
            if not written:
                faults.append('The reply was not JSON of the form {"scenarios": [...]}.')
            if not faults:
                break
            messages += [reply.as_message(), prompt.correction(faults)]
        return list(drafts.values()) or [
            Draft(kind, faults=["the model wrote no scenario as JSON"])
        ]

    def _checked(self, name: str, data: dict[str, Any]) -> Draft:
        keys = {key: data[key] for key in _KEYS if data.get(key)} | {"domain": str(self._domain)}
        with TemporaryDirectory() as scratch:
            path = Path(scratch, f"{name}.json")
            path.write_text(json.dumps(keys), encoding="utf-8")
            config = {
                "scenarios": str(path),
                "channels": "text",
                "agents": {"a": {"type": "silent"}},
            }
            try:
                plan = resolve(Document(Path(scratch, "vamos.yaml"), config))
            except InputError as error:
                causes = re.sub(rf"{re.escape(str(path))}:\d+: ", "", str(error))
                return Draft(name, faults=causes.splitlines())
        [proof] = prove(plan, workers=1)
        # A scenario that its own solution fails, or that silence passes, is worth another try.
        faults = [each for each in proof.problems if each.startswith((ORACLE, DO_NOTHING))]
        return Draft(name, plan.scenarios[0], faults, [*proof.problems, *proof.unproven])

    def _save(self, draft: Draft, kind: str) -> Path:
        assert draft.scenario
        name, number = draft.name, 1
        while name in self._names:
            name = f"{draft.name}_{(number := number + 1)}"
        self._names.append(name)
        data = draft.scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True)
        del data["name"]
        data["domain"] = f"./{os.path.relpath(self._domain, self._out.resolve())}".replace(
            "./..", "..", 1
        )
        data["tags"] = ["drafted", kind, *["unproven"] * bool(draft.unproven)]
        lines = [f"Drafted by `vamos draft` with {self._chat.name}. Not proven:"]
        for note in (_ALWAYS_UNPROVEN, *draft.unproven):
            lines += textwrap.wrap(
                printable(" ".join(note.split())), 78, initial_indent="- ", subsequent_indent="  "
            )
        comment = "".join(f"# {printable(line)}\n" for line in lines)
        path = self._out / f"{name}.yaml"
        self._out.mkdir(parents=True, exist_ok=True)
        path.write_text(redact(f"{comment}\n{scenario_yaml(data)}"), encoding="utf-8")
        return path


def _scenarios_in(reply: str) -> list[dict[str, Any]]:
    """An endpoint with no structured output may put words or a code fence around the JSON."""
    found = re.search(r"\[\s*\{.*\]|\{.*\}", reply, re.DOTALL)
    data = data_in(found[0]) if found else None
    data = data.get("scenarios", [data]) if isinstance(data, dict) else data
    return [each for each in data if isinstance(each, dict)] if isinstance(data, list) else []
