import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support.project import results
from tests.support.runs import vamos

TUTORIAL = Path(__file__).parents[2] / "docs" / "own-domain.md"


def test_every_command_of_the_tutorial_works(tmp_path):
    script = "".join(re.findall(r"```sh\n(.*?)```", TUTORIAL.read_text(), re.DOTALL))
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["bash", "-ec", script],
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert "the gate was missed" in done.stdout
    forgetful = results(tmp_path / "shop/results/forgetful")["express"]
    assert [c["id"] for c in forgetful["conditions"] if not c["passed"]] == ["fee_agreed"]
    assert results(tmp_path / "shop/results/mended")["express"]["outcome"] == "pass"
    assert (tmp_path / "shop/.github/workflows/vamos.yml").is_file()


def test_init_overwrites_nothing(tmp_path):
    (tmp_path / "vamos.yaml").write_text("mine")
    refused = vamos("init", tmp_path)
    assert (refused.code, "already exists" in refused.err) == (2, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
