"""Runs that are interrupted, killed or starved of disk, and calls that crash or hang."""

import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support.project import results, write_project
from tests.support.runs import vamos
from vamos.models.files import models_folder

SCENARIOS = ["a", "b", "stuck", "z"]
WAITS_AT_STUCK = (
    "while 'stuck' in heard.text and Path('hold').exists():"
    " Path(f'worker-{os.getpid()}').touch(); time.sleep(0.05)"
)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True)
    return state.stdout.strip()[:1] not in ("", "Z")


def start(*arguments, **options):
    command = [sys.executable, "-m", "vamos", "run", *map(str, arguments)]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )


def held_run(tmp_path, *flags):
    """A run whose third call waits while the file `hold` exists, and that call's process."""
    config = write_project(tmp_path, WAITS_AT_STUCK, SCENARIOS)
    Path("hold").touch()
    process = start(config, "--out", "run", *flags)
    [marker] = until(lambda: list(tmp_path.glob("worker-*")))
    return config, process, int(marker.name.removeprefix("worker-"))


@pytest.fixture(scope="module")
def unbroken(tmp_path_factory):
    folder = tmp_path_factory.mktemp("unbroken")
    vamos(
        "run", write_project(folder, scenarios=SCENARIOS), "--out", folder / "run", "--workers", 1
    )
    assert [result["outcome"] for result in results(folder / "run").values()] == ["pass"] * 4
    return results(folder / "run")


@pytest.mark.parametrize(
    ("stop", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 130), (signal.SIGKILL, -9)]
)
def test_a_stopped_run_keeps_its_calls_and_resumes(tmp_path, unbroken, stop, code):
    config, process, worker = held_run(tmp_path, "--workers", 1)
    assert "another run is writing" in vamos("run", config, "--out", "run", "--resume").err
    process.send_signal(stop)
    assert "Traceback" not in process.communicate()[0]
    assert process.returncode == code
    until(lambda: not alive(worker))
    assert list(results(tmp_path / "run")) == ["a", "b"]
    assert "partial" in vamos("report", "run").out.lower()

    Path("hold").unlink()
    changed = vamos("run", config, "--out", "run", "--resume", "--seed", 5)
    assert (changed.code, "has changed: seed" in changed.err) == (2, True)
    assert vamos("run", config, "--out", "run", "--resume", "--workers", 1).code == 0
    assert results(tmp_path / "run") == unbroken


def test_a_killed_worker_costs_nothing(tmp_path, unbroken):
    _, process, worker = held_run(tmp_path, "--workers", 1)
    os.kill(worker, signal.SIGKILL)
    Path("hold").unlink()
    process.communicate()
    assert (process.returncode, results(tmp_path / "run")) == (0, unbroken)


@pytest.mark.parametrize(
    ("fault", "says"),
    [
        ("signal.raise_signal(signal.SIGSEGV)", "crashed its process"),
        ("time.sleep(999)", "hung for 8 s"),
    ],
)
def test_a_crash_or_a_hang_costs_that_call_only(tmp_path, unbroken, fault, says):
    config = write_project(tmp_path, f"'stuck' in heard.text and {fault}", SCENARIOS, max_stall_s=8)
    assert vamos("run", config, "--out", "run", "--workers", 4).code == 0
    found = results(tmp_path / "run")
    culprit = found.pop("stuck")
    assert (culprit["outcome"], says in culprit["ending_detail"]) == ("fail", True)
    assert found == {name: unbroken[name] for name in found} != {}


def test_a_full_disk_stops_the_run_and_it_resumes(tmp_path, unbroken):
    fills_up = (
        "import resource; 'stuck' in heard.text and Path('full').exists()"
        " and resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))"
    )
    config = write_project(tmp_path, fills_up, SCENARIOS)
    Path("full").touch()
    stopped = vamos("run", config, "--out", "run", "--workers", 1)
    assert (stopped.code, "cannot write" in stopped.err) == (3, True)
    assert list(results(tmp_path / "run")) == ["a", "b"]
    Path("full").unlink()
    assert vamos("run", config, "--out", "run", "--resume", "--workers", 1).code == 0
    assert results(tmp_path / "run") == unbroken


def test_shards_add_up_to_the_whole(tmp_path, unbroken):
    config = write_project(tmp_path, scenarios=SCENARIOS)
    for part in (1, 2):
        vamos("run", config, "--shard", f"{part}/2", "--out", f"part{part}", "--workers", 1)
    assert results(tmp_path / "part1") | results(tmp_path / "part2") == unbroken
    assert "4/4" in vamos("report", "part1", "part2").out
    assert "missing" in vamos("report", "part1").words


def test_a_cluster_with_a_dying_worker_gives_the_same_results(tmp_path, unbroken):
    """A real scheduler and two workers, each in a folder of its own."""
    models = str(models_folder())

    def dask(name, *arguments):
        (home := tmp_path / name).mkdir()
        environment = os.environ | {"XDG_CACHE_HOME": str(home), "VAMOS_MODELS": models}
        command = [
            sys.executable,
            "-m",
            "dask",
            *arguments,
            "--host",
            "127.0.0.1",
            "--no-dashboard",
            "--dashboard-address",
            "127.0.0.1:0",
        ]
        return subprocess.Popen(command, cwd=home, env=environment, stderr=subprocess.DEVNULL)

    hold, address_file = tmp_path / "hold", tmp_path / "scheduler.json"
    hold.touch()
    waits = (
        f"while 'stuck' in heard.text and Path('{hold}').exists():"
        f" Path('{tmp_path}', f'dask-{{os.getppid()}}').write_text(__file__); time.sleep(0.05)"
    )
    config = write_project(tmp_path / "project", waits, SCENARIOS)
    shared = ["--scheduler-file", str(address_file)]
    started = [dask("scheduler", "scheduler", "--port", "0", *shared)]
    started += [
        dask(name, "worker", "--nthreads", "1", "--no-nanny", *shared) for name in ("one", "two")
    ]
    try:
        address = until(
            lambda: address_file.exists() and re.search(r"tcp://[\d.:]+", address_file.read_text())
        )
        started.append(run := start(config, "--out", "run", "--scheduler", address[0]))
        until(lambda: list(tmp_path.glob("dask-*")) or run.poll() is not None)
        assert run.poll() is None, run.communicate()[0]
        [marker] = tmp_path.glob("dask-*")
        [victim] = [worker for worker in started if marker.name == f"dask-{worker.pid}"]
        assert "bundles" in until(marker.read_text)  # the agent's file came with the call
        victim.kill()
        victim.wait()
        hold.unlink()
        output = run.communicate()[0]
        assert (run.returncode, results(tmp_path / "run")) == (0, unbroken), output
    finally:
        for process in started:
            process.kill()
            process.wait()


def test_an_agent_that_retries_a_tool_for_ever_costs_its_call_only(tmp_path):
    config = write_project(tmp_path, "while True: await line.call_tool('look', {})")
    assert vamos("run", config, "--out", tmp_path / "run").code == 0
    assert "2,000 tool calls" in results(tmp_path / "run")["hours"]["ending_detail"]
