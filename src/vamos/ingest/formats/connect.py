"""Amazon Connect: a Contact Lens analysis, or a chat transcript. Neither records tool calls."""

from typing import Any

from vamos.ingest.formats.common import Json, at, seconds, speech


def call(record: Json) -> Json | None:
    segments = [at(each, "Transcript") for each in record.get("Segments") or []]
    if not isinstance(turns := record.get("Transcript") or segments or None, list):
        return None
    roles = {
        at(each, "ParticipantId"): at(each, "ParticipantRole")
        for each in record.get("Participants") or []
    }
    messages = [_speech(turn, roles) for turn in turns if at(turn, "Content")]
    name = at(record, "CustomerMetadata", "ContactId") or record.get("ContactId")
    return {"id": name, "messages": messages, "words_only": True}


def _speech(turn: Json, roles: dict[Any, Any]) -> Json:
    who = turn.get("ParticipantId")
    role = turn.get("ParticipantRole") or roles.get(who) or who
    start = seconds(turn.get("BeginOffsetMillis"), 1000)
    return speech(
        "assistant" if role == "SYSTEM" else role,  # a flow's prompts, which the caller hears
        turn["Content"],
        seconds(turn.get("AbsoluteTime")) if start is None else start,
        seconds(turn.get("EndOffsetMillis"), 1000),
    )
