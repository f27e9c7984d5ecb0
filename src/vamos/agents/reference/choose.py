"""Picks the reference dialogue for a domain: its `dialogue` package, or its `dialogue.yaml`."""

import re

from vamos.agents.reference.chat import ReferenceChat
from vamos.agents.reference.declared import FILE_NAME, load_script
from vamos.domains.registry import domain_file, domain_sources, load_domain
from vamos.spec.domain_parts import domain_parts
from vamos.spec.reader import read_text


def reference_chat(domain: str | None) -> ReferenceChat:
    """Raises InputError for a faulty dialogue. Without one, the agent says that it cannot help."""
    file = domain_file(domain) if domain else None
    if not (domain and file and (dialogue := file.with_name(FILE_NAME)).is_file()):
        return ReferenceChat(domain_parts("dialogue", "SCRIPT"))
    tools = [tool.info for tool in load_domain(domain).tools if tool.side == "agent"]
    words = {
        word for path in domain_sources(domain) for word in re.findall(r"\w+", read_text(path))
    }
    return ReferenceChat([load_script(dialogue, tools, words)])
