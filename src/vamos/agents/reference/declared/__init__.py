"""Reference dialogues given as data: a `dialogue.yaml` beside a domain's `domain.yaml`."""

from vamos.agents.reference.declared.load import FILE_NAME, load_script

__all__ = ["FILE_NAME", "load_script"]
