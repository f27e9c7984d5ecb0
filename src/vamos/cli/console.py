"""Terminal output. Markup and escape codes in text from users, callers and agents are inert."""

from rich.console import Console
from rich.text import Text

from vamos.sanitize import printable


def console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def print_error(message: str) -> None:
    lines = "\n".join(printable(line) for line in message.splitlines())
    console(stderr=True).print(Text.assemble(("error: ", "bold red"), lines), soft_wrap=True)
