"""Writes an energy suite. The default seed gives the built-in one; any other, a private one."""

from argparse import ArgumentParser
from pathlib import Path

from vamos.domains.energy.generate.suite import BUILT_IN_SEED, generate


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m vamos.domains.energy.generate", description=__doc__)
    parser.add_argument("--out", type=Path, required=True, help="the folder for the scenarios")
    parser.add_argument("--seed", type=int, default=BUILT_IN_SEED)
    parser.add_argument(
        "--phrases",
        choices=("standard", "held_out"),
        default="standard",
        help="how callers word their requests; the reference agent was not built on held_out",
    )
    parser.add_argument("--force", action="store_true", help="replace files of the same names")
    options = parser.parse_args(arguments)
    suite = generate(options.seed, options.phrases)
    files = {options.out / f"{name}.yaml": text for name, text in suite.items()}
    try:
        if not options.force and (taken := next((path for path in files if path.exists()), None)):
            parser.error(f"{taken} exists; choose another --out, or replace it with --force")
        options.out.mkdir(parents=True, exist_ok=True)
        for path, text in files.items():
            path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        parser.error(f"cannot write {error.filename}: {error.strerror}")
    print(f"Wrote {len(files)} scenarios. Prove them with: vamos check {options.out}")


if __name__ == "__main__":
    main()
