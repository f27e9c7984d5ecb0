"""A caller's brief in the words that the caller really used."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from vamos.callers.reading import read
from vamos.capture.pii import digits_of, names_in, streets_in
from vamos.language.topics import Topic, topics_in
from vamos.record.events import OUT_OF_TURN, AgentSpeech, CallerSpeech
from vamos.record.log import Log
from vamos.spec.caller import SLOT
from vamos.spoken import Figure, find_figures

Data = dict[str, Any]

_WANTS = re.compile(
    r"\?|\b(can|could|would|will) you\b|\bi(?:'d| would)? (like|need|want|wanted|have to)\b"
    r"|\bplease \w|\b(what|when|why|how|where)\b|\bi'm calling\b|\balso\b",
    re.IGNORECASE,
)
_SMALL_TALK = re.compile(
    r"((hi|hello|hey|there|thanks|thank you|great|ok|okay|no|nope|sorry|what|pardon|good \w+|that's"
    r"|all|it|everything|are you( still)?|so much|very much|perfect)\b\W*)*",
    re.IGNORECASE,
)
_FACT_NAMES = {"birth": "date_of_birth", "account": "account_number", "card_secret": "pin"}


def exchanges(log: Log) -> Iterator[tuple[str, CallerSpeech]]:
    """Pairs each of the caller's turns with what the agent said just before it."""
    said: list[str] = []
    for event in sorted(log, key=lambda event: event.t):
        if isinstance(event, AgentSpeech):
            said.append(event.text)
        elif isinstance(event, CallerSpeech) and event.act not in OUT_OF_TURN and event.meant:
            yield " ".join(said), event
            said = []


def reword(brief: Data, log: Log) -> None:
    """Starts each request of a simulated caller's brief with the line that it really used."""
    for request in brief["requests"]:
        facts = (brief.get("facts", {}) | request.get("facts", {})).values()
        if any(fact.keys() & {"vague", "at_first"} for fact in facts):
            continue  # only a slot brings these out in order
        turns = [turn for _, turn in exchanges(log) if turn.request == request["id"]]
        raised = [
            t.meant for t in turns if t.act == "request" and not {"push_back", "repeat"} & {*t.tags}
        ]
        written = request.get("say", [])
        real = [next((line for line in written if _fills(line, r)), _literal(r)) for r in raised]
        if real:
            request["say"] = list(dict.fromkeys([*real, *written]))


def brief_of(log: Log, today: date) -> Data:
    """For a real caller: a request for each turn that asks something, and the facts it gave."""
    requests: list[Data] = []
    facts: Data = {}
    for said, turn in exchanges(log):
        agent, words = read(said), _literal(turn.meant)
        question = agent.last("open", "check", "offer")
        given = dict(_facts_in(words, question.sentence if question else "", today))
        for name, fact in given.items():
            facts.setdefault(name, fact)
        answers = question and not agent.last("invitation") and (requests or given)
        wants = _WANTS.search(words)
        if _SMALL_TALK.fullmatch(words) or (not wants and (turn.act != "answer" or answers)):
            if question and answers and not given and turn.act == "answer":
                _add_reaction(requests, question.text, words, "answer")
            elif question and turn.act == "no":
                _add_reaction(requests, question.text, words, "no")
        elif not (answers and given and requests):
            requests.append({"id": f"request_{len(requests) + 1}", "say": [words]})
    return {"facts": facts, "requests": requests}


def _add_reaction(requests: list[Data], question: str, words: str, act: str) -> None:
    if requests and (phrase := question.strip(" ?.")):
        reaction = {"when": [phrase], "say": words} | ({"act": act} if act == "no" else {})
        requests[-1].setdefault("reactions", []).append(reaction)


def _facts_in(words: str, question: str, today: date) -> Iterator[tuple[str, Data]]:
    """Names each fact after the topic just before it, or else after one that was asked about."""
    found: list[tuple[str, str, str]] = []
    if name := next(names_in(words, question), None):
        found.append(("name", name, name))
    asked, at = topics_in(question), 0
    streets = dict(streets_in(words))
    for figure in find_figures(words, today):
        lead_in, at = words[at : figure.start].lower(), figure.end
        if street := next((s for s in streets if words.startswith(s, figure.end + 1)), None):
            address = words[figure.start : streets[street]].rstrip(".")
            found.append(("address", address, address))
            continue
        named = [*reversed(topics_in(lead_in)), *asked]
        taken = {name for name, _, _ in found}
        for topic in named:
            if (value := _value(figure, topic)) and (key := _fact_name(topic, value)) not in taken:
                found.append((key, value, figure.text))
                break
    for name, value, text in found:
        alone = len(found) == 1 and question and text in words and not _WANTS.search(words)
        yield (
            name,
            {"value": value} | ({"say": [words.replace(text, "{value}", 1)]} if alone else {}),
        )


def _value(figure: Figure, topic: Topic) -> str | None:
    """The figure as a fact's value, if it can be one on that topic."""
    if topic.kind == "digits" or topic.id in ("card", "account", "reference"):
        typed = re.fullmatch(r"[\d -]+", figure.text)
        return (figure.text if typed else digits_of(figure)) if len(digits_of(figure)) > 2 else None
    if topic.kind in ("money", "date", "time", "number", "email"):
        value = figure.value_as(topic.kind)
        if topic.kind == "money" and isinstance(value, int):
            return f"{value / 100:.2f}"
        return None if value is None else str(value)[: 5 if topic.kind == "time" else None]
    return None


def _fact_name(topic: Topic, value: str) -> str:
    if topic.id == "card":
        return "card_last_four" if len(value) == 4 else "card_number"
    return _FACT_NAMES.get(topic.id, topic.id)


def _fills(line: str, spoken: str) -> bool:
    """Whether `spoken` is the author's line with its slots filled in."""
    return bool(re.fullmatch(".+".join(map(re.escape, SLOT.split(line)[::2])), spoken))


def _literal(words: str) -> str:
    """Puts the text on one line, and removes anything that would be read as a slot."""
    return SLOT.sub(r"(\1)", " ".join(words.split()))
