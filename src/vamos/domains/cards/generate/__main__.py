"""Writes a cards suite. The default seed gives the built-in one; any other, a private one."""

from vamos.domains.cards.generate.suite import BUILT_IN_SEED, generate
from vamos.domains.generating import new_parser, write_suite


def main(arguments: list[str] | None = None) -> None:
    parser = new_parser("cards", __doc__, BUILT_IN_SEED)
    options = parser.parse_args(arguments)
    write_suite(parser, generate(options.seed), options.out, options.force)


if __name__ == "__main__":
    main()
