"""The release's flags, keys, defaults and Python names all still hold."""

import inspect
import json
import re
import subprocess
import sys
from pathlib import Path
from pkgutil import resolve_name

import pytest

from tests.released import surface
from tests.support.runs import vamos
from vamos.spec.statements import Statement

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text())

AGENT = """
class Agent:
    async def run(self, line):
        names = [tool["function"]["name"] for tool in line.tools]
        facts = [line.audio, line.speaking, line.today.year > 2000, bool(line.policy)]
        line.say(f"{facts} {'verify_caller' in names}")
        async for _ in line.listen():
            return
"""


def losses(old, new, path=""):
    """What `new` lacks or has changed. Additions are no loss, nor is an empty value left out."""
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        old, new = dict(enumerate(old)), dict(enumerate(new))
    if not (isinstance(old, dict) and isinstance(new, dict)):
        return [] if old == new else [f"{path} was {old!r}, and is {new!r}"]
    gone = [f"{path}/{key} is gone" for key in old if key not in new and old[key] not in (None, [])]
    return gone + [x for k in old if k in new for x in losses(old[k], new[k], f"{path}/{k}")]


def test_a_removal_or_a_new_default_is_a_loss_and_an_addition_is_not():
    old = {"seed": {"default": 1}}
    assert not losses(old, {"seed": {"default": 1, "takes 2": True}, "new": {}})
    assert losses(old, {}) and losses(old, {"seed": {"default": 2}})


@pytest.mark.parametrize("part", surface.PARTS)
def test_nothing_released_is_removed_or_changed(part):
    lost = losses(RELEASED[part], surface.as_json(part))
    # Audio checks replaced Whisper small as the default. The key itself works as it did.
    assert [
        each for each in lost if not re.search(r"/second_ears was .*, and is None$", each)
    ] == []


def test_no_command_or_function_needs_a_new_argument():
    needed = {name for name, flag in surface.commands().items() if flag["required"]}
    old_commands = {name.rpartition(" ")[0] for name in RELEASED["commands"]}
    assert not {n for n in needed - {*RELEASED["commands"]} if n.rpartition(" ")[0] in old_commands}
    for name, old in RELEASED["signatures"].items():
        for param in inspect.signature(resolve_name(name)).parameters.values():
            gathers = param.kind in (param.VAR_POSITIONAL, param.VAR_KEYWORD)
            assert param.name in old or gathers or param.default is not param.empty, name


def test_every_meaning_is_valid_in_any_domain():
    names = """
        overdue refused limit declined transferring unverified down_payment protected higher lower
        usage_up rate_up longer_period available active frozen cancelled mailed delivered paid
        extended enrolled paperless booked moved replaced refunded disputed done
    """
    for name in names.split():
        assert Statement.model_validate(f"not {name}").meaning == f"not {name}"


@pytest.mark.parametrize(
    "name", ["errors:InputError", "errors:CannotRun", "world.database:Refusal"]
)
def test_the_errors_can_be_raised(name):
    error = resolve_name(f"vamos.{name}")
    with pytest.raises(error, match="the cause"):
        raise error("the cause")


@pytest.mark.parametrize("domain", ["energy", "cards"])
def test_the_generators_keep_their_flags(domain):
    command = [sys.executable, "-m", f"vamos.domains.{domain}.generate", "--help"]
    usage = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    flags = ["--out", "--seed", "--force", *["--phrases"] * (domain == "energy")]
    assert [flag for flag in flags if flag not in usage] == []


def test_an_entry_point_in_vamos_agents_names_a_class(tmp_path, monkeypatch):
    (tmp_path / "released_agent.py").write_text(AGENT)
    (package := tmp_path / "released_agent-1.dist-info").mkdir()
    (package / "METADATA").write_text("Name: released-agent\nVersion: 1\n")
    (package / "entry_points.txt").write_text("[vamos.agents]\nmine = released_agent:Agent\n")
    config = tmp_path / "vamos.yaml"
    config.write_text("scenarios: energy\nchannels: text\nagents: {a: {type: python, class: mine}}")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    command = [
        "run",
        config,
        "--scenario",
        "paperless_1",
        "--workers",
        1,
        "--out",
        tmp_path / "out",
    ]
    subprocess.run([sys.executable, "-m", "vamos", *map(str, command)], check=True)
    shown = vamos("show", next(tmp_path.glob("out/calls/*")))
    assert "[False, False, True, True] True" in shown.words
