"""CPU time of `vamos report` on a run's results, copied up to 4,200 and 42,000 calls.

Usage: python benchmarks/report_speed.py RUN
"""

import resource
import subprocess
import sys
from itertools import cycle, product
from pathlib import Path
from tempfile import TemporaryDirectory

from vamos.record.folder import Manifest, RunFolder, to_json, write_whole
from vamos.record.result import Result


def cpu_seconds(results: list[Result], repeats: int) -> float:
    """For 14 agents on 100 scenarios."""
    with TemporaryDirectory() as folder:
        run = RunFolder.create(Path(folder), Manifest(name="large"), {})
        calls = product(range(14), range(repeats), range(100))
        for (agent, repeat, scenario), result in zip(calls, cycle(results)):
            name = f"s{scenario}.a{agent}.{repeat}"
            labels = {"id": name, "scenario": f"s{scenario}", "agent": f"a{agent}"}
            copy = result.model_copy(update=labels | {"channel": "phone", "hashes": {}})
            write_whole(run.call(name).result_file, to_json(copy))
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        command = [sys.executable, "-m", "vamos", "report", folder]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


if __name__ == "__main__":
    real = RunFolder.open(Path(sys.argv[1])).results()
    for repeats in (3, 30):
        print(f"{1400 * repeats:,} calls: {cpu_seconds(real, repeats):.1f} CPU-s", flush=True)
