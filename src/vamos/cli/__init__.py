"""The `vamos` command. Each subcommand is the function of its name in the file of its name."""

import gc
import io
import os
import sys
import traceback
from importlib import import_module
from typing import Annotated

import typer

from vamos.cli.console import print_error
from vamos.errors import VamosError
from vamos.sanitize import SafeStream

COMMANDS = {
    "Place calls": ["run", "rerun", "talk", "serve"],
    "Read results": ["report", "show", "review", "compare", "blame", "verify", "baseline"],
    "Write scenarios": ["init", "draft", "scenarios", "check", "capture", "list", "schema"],
    "Production calls and other tools' results": ["grade", "import"],
}

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib import metadata

        print(f"vamos {metadata.version('vamos-bench')}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Phone a voice agent with simulated callers, and see whether the job got done.

    Start with: vamos run demo
    """


for _panel, _names in COMMANDS.items():
    for _name in _names:
        _python_name = f"{_name}_" if _name in ("import", "list") else _name
        _command = getattr(import_module(f"vamos.cli.{_python_name}"), _python_name)
        app.command(_name, rich_help_panel=_panel)(_command)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # idle threads spin; our arrays are small
    gc.set_threshold(20_000)  # imports and logs make many objects, and nearly all of them live on
    if isinstance(sys.stdout, io.TextIOWrapper):  # not every terminal can show every name
        sys.stdout.reconfigure(errors="backslashreplace")
    streams = sys.stdout, sys.stderr
    sys.stdout, sys.stderr = (SafeStream(s or io.StringIO()) for s in streams)
    try:
        app(prog_name="vamos")
    except VamosError as error:
        print_error(str(error))
        sys.exit(error.exit_code)
    except OSError as error:
        print_error(f"{error.filename}: {error.strerror}" if error.filename else str(error))
        sys.exit(3)
    except Exception:  # Python would exit 1, which means that a gate was missed.
        traceback.print_exc()
        print_error("this is a bug in vamos or in a plug-in")
        sys.exit(3)
    finally:
        sys.stdout.flush()
        sys.stdout, sys.stderr = streams
