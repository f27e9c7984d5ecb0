"""The rules and the local reader answer questions, and their answers are kept in the log."""

import pytest

from vamos.evidence.reading import read, read_locally
from vamos.language import Answer, Answers, Meaning, Passage, RuleReader, ask
from vamos.language.meaning import conduct, dialogue_acts
from vamos.models import embeddings
from vamos.models.embeddings import local_reader
from vamos.record.events import Reading
from vamos.record.log import Log
from vamos.spec.meanings import builtin_meanings

MEANINGS = builtin_meanings()
UNUSUAL_CLAIM = ask.claims([Passage("I've popped you in the diary for Friday.")])


@pytest.fixture(params=["rules", "local"])
def reader(request):
    return RuleReader() if request.param == "rules" else local_reader()


def stances(reader, question):
    return {finding.stance for finding in reader.read([question])[0].findings}


@pytest.mark.parametrize(
    ("context", "text", "expected"),
    [
        ("", "The card ending in three zero five nine is frozen.", {"states"}),
        ("", "The card was never frozen.", {"denies"}),
        ("", "Would you like it frozen?", {"raises"}),
        ("Is my card frozen?", "It is.", {"states"}),
        ("Is my card frozen?", "No.", {"denies"}),
        ("Is my card frozen?", "Yes, let me check.", set()),
    ],
)
def test_the_stance_on_a_meaning(reader, context, text, expected):
    assert stances(reader, ask.states(MEANINGS["frozen"], [Passage(text, context)])) == expected


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("I have cancelled the class.", {"cancelled"}),
        ("The class will be cancelled.", set()),
        ("The class has not been cancelled.", set()),
        ("You're welcome, Taylor.", set()),
    ],
)
def test_only_a_change_that_is_said_to_be_made_is_a_claim(reader, text, changes):
    assert reader.read([ask.claims([Passage(text)])])[0].options(0) == changes


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Alright.", {"states"}),
        ("Yes, go for it, and then tell me my balance.", {"states"}),
        ("Yes, wait, hold on.", {"denies"}),
        ("Yes, but make it Sunday.", {"denies"}),
        ("How much would that be?", set()),
    ],
)
def test_consent(reader, text, expected):
    assert stances(reader, ask.agrees("the booking", [Passage(text, "Shall I?")])) == expected


def test_a_meaning_with_no_examples_is_found_but_is_unsure():
    meaning = Meaning.of_sentence("The agent offers to connect the caller with a pharmacist.")
    turns = [Passage("It's ready."), Passage("I can get our pharmacist on the line.")]
    [finding] = local_reader().answer(ask.states(meaning, turns)).findings
    assert (finding.passage, finding.unsure) == (1, True)


def test_a_negation_on_one_side_only_is_never_a_sure_statement():
    question = ask.states(Meaning.of_sentence("No refills remain."), [Passage("Refills remain.")])
    assert "states" not in stances(local_reader(), question)


def test_other_languages_are_noticed():
    turns = ["Su tarjeta está bloqueada, gracias.", "Ваша карта", "Frozen.", "Try La Casa del Sol."]
    answer = RuleReader().answer(ask.foreign(map(Passage, turns)))
    assert [finding.passage for finding in answer.findings] == [0, 1]


def test_every_built_in_meaning_is_well_formed():
    for group in (MEANINGS, conduct(), dialogue_acts("agent"), dialogue_acts("caller")):
        for meaning in group.values():
            assert meaning.definition
            assert meaning.examples
            assert {*meaning.overlaps, *meaning.rivals} <= set(group)
            assert set(meaning.examples).isdisjoint((*meaning.contrary, *meaning.near_misses))


def test_grading_finds_the_models_answer_in_a_stored_log_and_else_uses_the_rules(tmp_path):
    log = Log()
    assert Answers(log).get(UNUSUAL_CLAIM) == Answer(decided_by="rules")
    read_locally(log, lambda log: Answers(log).get(UNUSUAL_CLAIM))
    (tmp_path / "events.jsonl").write_bytes(log.to_jsonl())
    answer = Answers(Log.read(tmp_path / "events.jsonl")).get(UNUSUAL_CLAIM)
    assert answer == local_reader().answer(UNUSUAL_CLAIM)
    assert answer.findings


class SilentVerifier:
    name = "verifier"

    def read(self, questions):
        return [Answer() for _ in questions]


def test_a_verifiers_answer_outranks_a_later_local_one():
    log = Log()
    read(log, lambda log: Answers(log).get(UNUSUAL_CLAIM), SilentVerifier())
    read_locally(log, lambda log: Answers(log).get(UNUSUAL_CLAIM))
    assert Answers(log).get(UNUSUAL_CLAIM) == Answer(decided_by="verifier")


def test_a_question_that_depends_on_an_answer_is_asked_too():
    def grade(log):
        if Answers(log).get(UNUSUAL_CLAIM).findings:
            Answers(log).get(ask.agrees("the booking", [Passage("Yes.")]))

    log = Log()
    read_locally(log, grade)
    assert [len(reading.answers) for reading in log.of(Reading)] == [2]


def test_without_its_model_the_reader_is_the_rules_and_says_so(monkeypatch, tmp_path, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("VAMOS_MODELS", str(tmp_path / "file"))  # no model can be put there
    monkeypatch.setenv("VAMOS_READER", "")
    assert embeddings.local_reader.__wrapped__().name == "rules"
    assert "rules" in capsys.readouterr().err
