"""The base of every model that users write, and the field types they share."""

from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo


class Spec(BaseModel):
    """Frozen, and strict about keys, so that a misspelt one is an error.

    The reader hands over unquoted scalars as the text that was typed, and each field converts
    its own: `02134` stays "02134" in a `str` field and is 2134 in an `int` field.
    """

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
    )


def listed(value: Any) -> Any:
    """Lets authors write one item where a list is expected."""
    return value if isinstance(value, list | tuple) else [value]


def _beside_file(path: Path, info: ValidationInfo) -> Path:
    folder: Path | None = (info.context or {}).get("folder")
    if folder is None:  # a stored run names files that need not be on this machine
        return path
    found = (folder / path.expanduser()).resolve()
    if not found.exists():
        raise ValueError(f"no such file or folder: {found}")
    return found


Texts = Annotated[list[str], BeforeValidator(listed)]
"""One text or a list of them."""

FilePath = Annotated[Path, AfterValidator(_beside_file)]
"""An existing file or folder, relative to the file that names it."""

Probability = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(ge=0)]
