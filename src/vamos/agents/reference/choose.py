"""The reference brain for a domain: its dialogue in Python, or the one that is data beside it."""

from vamos.agents.reference.chat import ReferenceChat
from vamos.agents.reference.declared import FILE_NAME, load_script
from vamos.domains.registry import domain_file, load_domain


def reference_chat(domain: str | None) -> ReferenceChat:
    """Raises InputError for a faulty dialogue. Without one, the agent says that it cannot help."""
    if domain and (file := domain_file(domain)):
        dialogue = file.with_name(FILE_NAME)
        tools = [tool.info for tool in load_domain(domain).tools if tool.side == "agent"]
        return ReferenceChat([load_script(dialogue, tools)] if dialogue.is_file() else [])
    return ReferenceChat()
