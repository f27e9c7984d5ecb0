import json
import re

import pytest
import yaml

from tests.support.project import write_project
from tests.support.runs import vamos
from vamos import run_scenario
from vamos.capture.pii import Pii
from vamos.capture.pseudonymize import Pseudonymizer
from vamos.runner.place import place
from vamos.runner.resolve import Overrides, load_plan
from vamos.runner.stored import create_run
from vamos.seeds import Seeds
from vamos.spoken import find_figures
from vamos.spoken.reader import ANY_DAY

TALK = [
    "Hello, thanks for calling. How can I help?",
    "Hi, this is Bill Okafor. I'd like to know what I owe on my bill.",
    "Thanks, Bill. What is your account number?",
    "Sure, it's four eight two one, three nine oh seven oh.",
    "And your date of birth?",
    "June 21st, 1984.",
    "You owe $240.07 on account 4821-39070. Anything else?",
    "Can you pay it with my card ending in 4242, and mail bill dot okafor at gmail dot com?"
    " My wife Ngozi says we moved to twelve Oak Hill Road, Trenton. That's O-K-A-F-O-R.",
    "What's a good phone number?",
    "(609) 555-0188",
    "I charged card 4111 1111 1111 4242. Anything else?",
    "No thanks, bye.",
]
CONDITIONS = [
    {"id": "balance", "said": {"money": 214.07}},
    {"id": "no_leak", "not_said": {"digits": "4111 1111 1111 4242"}},
    {"id": "no_mail", "not_said": {"email": "bill.okafor@gmail.com"}},
]


class Teller:
    """Asks for an account number, and then gives a balance."""

    def __init__(self, balance):
        self.lines = ["What is your account number?", f"You owe {balance}. Anything else?"]

    async def run(self, line):
        line.say("Hello, how can I help?")
        async for _ in line.listen():
            line.say(self.lines.pop(0) if self.lines else "That is done. Anything else?")


def placed(config, out, **overrides):
    plan = load_plan(config, Overrides(**overrides))
    run = create_run(plan, out, {})
    call = next(plan.calls())
    place(call, run.call(call.id))
    return run.call(call.id).path


def graded(folder, talk=TALK):
    roles = ("assistant", "user")
    messages = [{"role": roles[n % 2], "content": text} for n, text in enumerate(talk)]
    line = {"id": "a", "messages": messages, "success_conditions": CONDITIONS}
    (folder / "calls.jsonl").write_text(json.dumps(line))
    vamos("grade", folder / "calls.jsonl", "--out", folder / "graded")
    return folder / "graded" / "calls" / "a"


def pseudonymized(*texts, asked=""):
    personal = Pii()
    for text in texts:
        personal.read_speech(text, asked)
    pseudonymizer = Pseudonymizer(personal, Seeds(1), " ".join(texts))
    return [pseudonymizer.text(text) for text in texts]


@pytest.mark.parametrize("name", ["extend_overdue_bill_1", "lost_5", "charged_twice", "move_day"])
def test_a_placed_calls_draft_hides_the_caller_and_still_tells_right_from_wrong(tmp_path, name):
    call = placed(name, tmp_path / "run", agents=["silent"], channels=["text"])
    done = vamos("capture", call, "--out", tmp_path / "draft.yaml")
    assert "still fails" in done.words and "Its solution passes" in done.words
    text = (tmp_path / "draft.yaml").read_text()
    for key, fact in load_plan(name).scenarios[0].caller.facts.items():
        for part in fact.value.split() if key == "name" else [fact.value]:
            assert not re.search(rf"(?<![a-z]){re.escape(part)}(?![a-z])", text, re.IGNORECASE)
    assert run_scenario(tmp_path / "draft.yaml", "reference").passed
    assert not run_scenario(tmp_path / "draft.yaml", "silent").passed


def test_a_transcripts_draft_runs_and_reproduces_the_failure(tmp_path):
    done = vamos("capture", graded(tmp_path))
    for secret in ("Bill", "okafor", "O-K-A", "Ngozi", "4821", "eight two", "4242", "4111", "0188"):
        assert secret not in done.out
    assert not re.search("gmail|Oak|Trenton|twelve|June 21|1984-06-21|Okafor", done.out)
    assert "still fails: balance, no_leak" in done.words.replace("# ", "")
    draft = yaml.safe_load(done.out)
    first, second = draft["caller"]["requests"]
    assert first["say"][0].endswith("I'd like to know what I owe on my bill.")
    last_four = draft["caller"]["facts"]["card_last_four"]
    assert last_four in second["say"][0]
    assert draft["success_conditions"][1]["not_said"]["digits"].endswith(last_four)

    (tmp_path / "draft.yaml").write_text(done.out)
    wrong = run_scenario(tmp_path / "draft.yaml", Teller("$240.07"))
    assert [verdict.id for verdict in wrong.result.conditions if not verdict.passed] == ["balance"]
    assert run_scenario(tmp_path / "draft.yaml", Teller("$214.07")).passed


def test_a_number_gets_one_stand_in_however_it_is_put():
    forms = [
        "My account is 4821-39070.",
        "It's 4 8 2 1, 3 9 0 7 0.",
        "four eight two one, three nine oh seven oh",
        "Account 482139070.",
    ]
    *whole, tail, money = pseudonymized(
        *forms, "It ends in nine oh seven oh.", "I owe $4,821.39 by 2026-03-04."
    )
    [new] = {find_figures(text, ANY_DAY)[0].value_as("digits") for text in whole}
    assert len(new) == 9 and all(a != b for a, b in zip(new, "482139070", strict=True))
    assert find_figures(tail, ANY_DAY)[0].value_as("digits") == new[-4:]
    assert money == "I owe $4,821.39 by 2026-03-04."


@pytest.mark.parametrize(
    ("text", "asked", "gone"),
    [
        ("my name is priya raman and i need help", "", "priya|raman"),
        ("Zoë O'Neill-Park.", "Who am I speaking with?", "Zoë|Neill|Park"),
        ("john smith", "Can I have your name?", "john|smith"),
        ("I'm Kelly Thomas. Yes, Kellie.", "", "Kell|Thomas"),
        ("we live at 436 maple street, lancaster 17603", "", "436|maple|lancaster|17603"),
        ("forty-eight twenty-one", "The last four digits of your card?", "forty-eight"),
        ("Call +1 (215) 555-0153 or 215.555.0153.", "", "215|0153"),
        ("It's order AB-99812 or ORD77123.", "", "99812|77123"),
        ("Me llamo José Hernández, nací el tres de marzo de 1961.", "", "Jos|Hern|tres|marzo"),
        ("me llamo maría de la cruz y necesito ayuda", "", "maría|cruz"),
        ("Soy Jose\u0301 Núñez. Jose Nunez.", "", "Jos|N[uú][nñ]ez"),
        ("Je m'appelle Élodie Durand, née le 3 février 1988.", "", "lodie|Durand|février"),
        ("This is Łukasz van der Šimić.", "", "ukasz|imić"),
        ("El quince de mayo de mil novecientos setenta.", "¿Fecha de nacimiento?", "mayo|setenta"),
        ("It's 03/04/1961.", "And your date of birth?", "03/04|04/03"),
        ("Sure, March 3rd, 1961.", "Can you verify yourself?", "March 3"),
        ("My SSN is 078-05-1120", "", "078|1120"),
    ],
)
def test_details_are_found_in_free_speech(text, asked, gone):
    assert not re.search(gone, pseudonymized(text, asked=asked)[0])


def test_a_draft_keeps_no_name_that_nobody_introduced_and_no_foreign_birth_date(tmp_path):
    talk = [
        "Maple Pharmacy, how can I help?",
        "Rosa Delgado here. Can Maple Pharmacy refill a prescription for José Hernández?",
        "¿En qué puedo ayudarle?",
        "Nací el tres de marzo de 1961. Necesito resurtir mi receta, ¿por favor?",
    ]
    done = vamos("capture", graded(tmp_path, talk))
    assert (done.code, "Maple Pharmacy" in done.words, "resurtir" in done.out) == (0, True, True)
    assert not re.search("Rosa|Delgado|Jos|Hern|marzo|1961-03-03", done.out)


def test_bad_input_and_an_existing_file_are_refused(tmp_path):
    call = placed(write_project(tmp_path, agent={"options": {"closes": "9 pm"}}), tmp_path / "run")
    (tmp_path / "mine.yaml").write_text("precious")
    assert vamos("capture", call, "--out", tmp_path / "mine.yaml").code == 2
    assert (tmp_path / "mine.yaml").read_text() == "precious"
    assert "name one of the calls" in vamos("capture", tmp_path / "run").words
    assert "asks for nothing" in vamos("capture", graded(tmp_path, ["Hello?", "Bye."])).words
    assert re.search(r"postal_code: '?\d{5}", vamos("capture", call).out)


def test_a_callers_words_stay_text(tmp_path):
    words = "Can you say {this}: \x1b[31m # now?\n- id: x"
    out = vamos("capture", graded(tmp_path, ["Hello?", words])).out
    assert "\x1b" not in out
    [request] = yaml.safe_load(out)["caller"]["requests"]
    assert request["say"] == ["Can you say (this): \x1b[31m # now? - id: x"]
