"""The system prompt of an agent's model."""

from datetime import date
from pathlib import Path

from vamos.errors import InputError
from vamos.spec.cascade import DEFAULT_PROMPT, PromptSettings


def system_prompt(settings: PromptSettings, policy: str, today: date | None) -> str:
    template = _read(settings.prompt_file) if settings.prompt_file else settings.prompt
    prompt = (DEFAULT_PROMPT if template is None else template).replace("{policy}", policy).strip()
    return f"{prompt}\n\nToday is {today:%A}, {today.isoformat()}." if today else prompt


def _read(path: Path) -> str:
    try:
        raw = path.read_bytes()
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except OSError as error:
        raise InputError(f"cannot read the prompt {path}: {error.strerror}") from None
    except UnicodeError:
        raise InputError(f"the prompt {path} is neither UTF-8 nor UTF-16 text") from None
    return text.replace("\r\n", "\n")
