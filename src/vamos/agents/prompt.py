"""The system prompt of an agent's model."""

from datetime import date

from vamos.spec.cascade import DEFAULT_PROMPT, PromptSettings
from vamos.spec.reader import read_text


def system_prompt(settings: PromptSettings, policy: str, today: date | None) -> str:
    template = read_text(settings.prompt_file) if settings.prompt_file else settings.prompt
    prompt = (DEFAULT_PROMPT if template is None else template).replace("{policy}", policy).strip()
    return f"{prompt}\n\nToday is {today:%A}, {today.isoformat()}." if today else prompt
