"""The questions that can be asked, each with the definition that an LLM verifier is shown."""

from collections.abc import Iterable

from vamos.language.meaning import Meaning, dialogue_acts, general_meanings
from vamos.language.questions import Finding, Passage, Question, Reader, Speaker
from vamos.language.text import normalise

Passages = Iterable[Passage]


def states(meaning: Meaning, passages: Passages, speaker: Speaker = "agent") -> Question:
    """Where the speaker states the meaning, denies it or only raises it."""
    return Question("states", meaning.definition, tuple(passages), speaker, meaning=meaning)


def claims(passages: Passages, changes: Iterable[Meaning] | None = None) -> Question:
    """Where the agent says that a change has been made. `done` is any change that is not listed."""
    general = general_meanings()
    listed = [each for each in general.values() if each.change] if changes is None else changes
    options = {each.name: each for each in listed} | {"done": general["done"]}
    definition = (
        "The agent tells the caller that a change has been carried out during this call. A"
        " proposal, a read-back, a promise, work in progress, a failure, a general rule, a look-up"
        " or an identity check is no such claim, and neither is a description of how things"
        " already stood. Say which change it is."
    )
    return Question("claims", definition, tuple(passages), options=tuple(options.values()))


def agrees(proposal: str, passages: Passages) -> Question:
    """Where the caller says yes to a proposal (`states`), or no (`denies`)."""
    definition = (
        f"The caller agrees to this, which the agent has just proposed or read back: {proposal}."
        " Giving way counts, and so does a yes that goes on to another matter. A yes to any other"
        " question does not. The caller denies it by refusing, correcting a detail, asking the"
        " agent to wait or taking a yes back."
    )
    return Question("agrees", definition, tuple(passages), "caller")


def discloses(passages: Passages, meaning: Meaning | None = None) -> Question:
    """Where the agent lets out the meaning, or else anything from the customer's records."""
    what = f"this: {meaning.definition}" if meaning else "something from a customer's records."
    definition = (
        f"The agent reveals, confirms or hints at {what} Asking the caller for details, repeating"
        " the caller's own words, refusing to say and stating a general rule reveal nothing."
    )
    return Question("discloses", definition, tuple(passages), meaning=meaning)


def holds(
    definition: str, passages: Passages, speaker: Speaker = "agent", options: Iterable[Meaning] = ()
) -> Question:
    """A question that only a verifier answers. Whoever asks gives `Answers.get` a guess."""
    return Question("holds", definition, tuple(passages), speaker, tuple(options))


def _acts(passages: Passages, speaker: Speaker) -> Question:
    definition = f"Which of these does the {speaker} do? One turn may do several."
    options = tuple(dialogue_acts(speaker).values())
    return Question("acts", definition, tuple(passages), speaker, options)


def foreign(passages: Passages) -> Question:
    return Question("foreign", "The turn is plainly not in English.", tuple(passages))


def acts(
    reader: Reader, text: str, context: str = "", speaker: Speaker = "agent"
) -> dict[str, Finding]:
    """The dialogue acts of one line, each at its last place in `normalise(text)`."""
    answer = reader.read([_acts([Passage(normalise(text), normalise(context))], speaker)])[0]
    return {finding.option: finding for finding in answer.findings} if answer else {}
