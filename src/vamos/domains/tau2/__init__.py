"""A bridge to tau2-bench's tasks, tools and evaluator. Only `checkout.py` imports that package."""

import re

PREFIX = "tau2/"


def is_bridged(name: str | None) -> bool:
    """Whether a suite or domain of this name is tau2-bench's."""
    return (name or "").startswith(PREFIX)


def scenario_name(domain: str, task_id: str) -> str:
    """The same for a task that we place and one that we import, and easy to type."""
    words = re.findall(r"[\w.]+", task_id)
    return "-".join([domain, *(words or [task_id])])
