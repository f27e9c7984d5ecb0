"""How often blame names the layer of a planted fault. Run as `python -m benchmarks.blame`."""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

from tests.support.planted.fault import faults_in
from tests.support.planted.trial import blamed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("group", help="a module of tests/support/planted, such as held_out")
    parser.add_argument("faults", nargs="*", help="only these")
    parser.add_argument("--out", type=Path, help="keep the runs here")
    parser.add_argument("--workers", type=int, default=1)
    options = parser.parse_args()
    faults, tally, failing = faults_in(options.group), Counter[tuple[str, str]](), set()
    with tempfile.TemporaryDirectory() as scratch:
        out = options.out or Path(scratch)
        for name, blame in blamed(options.group, out, options.faults, workers=options.workers):
            layer = faults[name].layer
            failing.add(name)
            counts = {
                "calls": True,
                "right": blame.layer == layer,
                "unclear": blame.layer == "unclear",
                "record right": blame.record.layer == layer,
                "record unclear": blame.record.layer == "unclear",
            }
            tally.update((row, key) for row in (layer, "all") for key in counts if counts[key])
            if blame.layer != layer:
                print(f"{blame.result.id} ({layer}) -> {blame.layer}: {blame.because}")
    columns = ("calls", "right", "unclear", "record right", "record unclear")
    print(f"\n{'planted in':14}" + "".join(f"  {column}" for column in columns))
    for row in [*dict.fromkeys(fault.layer for fault in faults.values()), "all"]:
        print(f"{row:14}" + "".join(f"  {tally[row, key]:{len(key)}}" for key in columns))
    if harmless := [name for name in options.faults or faults if name not in failing]:
        print(f"\nFailed no call: {', '.join(harmless)}")


if __name__ == "__main__":
    main()
