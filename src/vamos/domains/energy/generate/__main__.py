"""Writes an energy suite. The default seed gives the built-in one; any other, a private one."""

from vamos.domains.energy.generate.suite import BUILT_IN_SEED, generate
from vamos.domains.generating import new_parser, write_suite


def main(arguments: list[str] | None = None) -> None:
    parser = new_parser("energy", __doc__, BUILT_IN_SEED)
    parser.add_argument(
        "--phrases",
        choices=("standard", "held_out"),
        default="standard",
        help="how callers word their requests; the reference agent was not built on held_out",
    )
    options = parser.parse_args(arguments)
    write_suite(parser, generate(options.seed, options.phrases), options.out, options.force)


if __name__ == "__main__":
    main()
