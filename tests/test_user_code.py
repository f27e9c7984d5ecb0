"""Two folders with the same module names each run their own code."""

import pytest

import vamos
from vamos import user_code
from vamos.errors import InputError
from vamos.record.events import AgentSpeech

IMPORTS = {
    "top": "import words\ndef word(): return words.WORD",
    "lazy": "def word():\n    from words import WORD\n    return WORD",
    "package": "import kit.inner\ndef word(): return kit.inner.WORD",
    "namespace": "from plain import deep\ndef word(): return deep.WORD",
    "by_name": "import importlib\ndef word(): return importlib.import_module('words').WORD",
    "sys_path": "import sys, os\nsys.path.insert(0, os.path.dirname(__file__) + '/../lib')\n"
    "import shared\ndef word(): return shared.WORD",
}
AGENT = f"""
import {", ".join(IMPORTS)}
class Agent:
    async def run(self, line):
        line.say(" ".join(each.word() for each in [{", ".join(IMPORTS)}]) + ". Goodbye.")
        await line.drained()
"""


def write(folder, word):
    files = {f"bot/{name}.py": code for name, code in IMPORTS.items()}
    files |= dict.fromkeys(
        ["bot/words.py", "bot/kit/value.py", "bot/plain/deep.py", "lib/shared.py"],
        f"WORD = {word!r}",
    )
    files |= {
        "bot/agent.py": AGENT + "PROMPT = 'prompt.txt'",
        "bot/prompt.txt": "Be brief.",
        "bot/kit/__init__.py": "",
        "bot/kit/inner.py": "from .value import WORD",
    }
    for name, code in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(code)
    return f"{folder}/bot/agent.py:Agent"


def test_each_agent_runs_its_own_modules(tmp_path):
    names = ["old", "new", "newest"]
    agents = {n: {"type": "python", "class": write(tmp_path / n, n)} for n in names}
    config = {"scenarios": "restaurant", "limit": 1, "channels": "text", "agents": agents}
    calls = vamos.run(config, out=tmp_path / "run", workers=1).calls()
    said = {call.result().agent: call.log().of(AgentSpeech)[0].text for call in calls}
    assert said == {n: " ".join([n] * len(IMPORTS)) + ". Goodbye." for n in names}


def test_a_missing_module_is_not_borrowed_from_another_agent(tmp_path):
    user_code.load(write(tmp_path / "old", "old"), tmp_path)
    target = write(tmp_path / "new", "new")
    (tmp_path / "new/bot/words.py").unlink()
    with pytest.raises(InputError, match="words"):
        user_code.load(target, tmp_path)


@pytest.mark.parametrize(
    "file", ["bot/agent.py", "bot/words.py", "bot/kit/value.py", "lib/shared.py", "bot/prompt.txt"]
)
def test_the_fingerprint_follows_what_the_agent_uses(tmp_path, file):
    target = write(tmp_path, "old")
    before = user_code.fingerprint(target, tmp_path)
    (tmp_path / "bot/unused.py").write_text("")
    assert user_code.fingerprint(target, tmp_path) == before
    (tmp_path / file).write_text((tmp_path / file).read_text() + "\n# edited")
    assert user_code.fingerprint(target, tmp_path) != before
