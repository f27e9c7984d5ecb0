"""The reference agent on the cards suite and on the domains whose dialogue is data."""

import shutil

import pytest

from vamos.agents.reference.choose import reference_chat
from vamos.errors import InputError
from vamos.record.events import RowChange, ToolCall
from vamos.runner.place import grade_call, run_call_once
from vamos.runner.resolve import Overrides, load_plan
from vamos.spec.catalog import SUITES

TEXT = Overrides(channels=["text"])


@pytest.mark.parametrize(
    ("suite", "size"), [("cards", 100), ("restaurant", 20), ("disputes", 20), ("appointments", 20)]
)
def test_it_passes_nine_in_ten_on_text(suite, size):
    calls = list(load_plan(suite, TEXT).calls())
    failed = [call.id for call in calls if grade_call(call, run_call_once(call)).outcome != "pass"]
    assert len(calls) == size
    assert len(failed) <= size // 10, failed


def test_it_talks_a_caller_through_their_own_tools():
    [call] = load_plan("troubleshooting", TEXT).calls()
    log = run_call_once(call)
    assert grade_call(call, log).outcome == "pass"
    assert [(use.by, use.name) for use in log.of(ToolCall)][-3:] == [
        ("agent", "send_settings"),
        ("caller", "restart_handset"),
        ("caller", "run_speed_test"),
    ]


def edited(tmp_path, suite, old, new):
    folder = shutil.copytree(SUITES / suite / "domain", tmp_path / "domain")
    text = (folder / "dialogue.yaml").read_text()
    assert old in text
    (folder / "dialogue.yaml").write_text(text.replace(old, new))
    return folder


def test_restarting_before_the_settings_arrive_fails(tmp_path):
    restart = "      - instruct: Please restart the handset.\n"
    folder = edited(tmp_path, "troubleshooting", restart, "")
    dialogue = folder / "dialogue.yaml"
    dialogue.write_text(
        dialogue.read_text().replace("      - {unless", restart + "      - {unless")
    )
    scenario = (SUITES / "troubleshooting" / "no_mobile_data.yaml").read_text()
    path = tmp_path / "early.yaml"
    path.write_text(scenario.replace("domain: troubleshooting", "domain: ./domain"))
    [call] = load_plan(path, TEXT).calls()
    log = run_call_once(call)
    verdicts = {verdict.id: verdict.passed for verdict in grade_call(call, log).conditions}
    assert log.of(RowChange)
    assert (verdicts["settings_sent"], verdicts["handset_connected"]) == (True, False)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("get: card", "get: crad", "unknown slot 'crad'"),
        ("call: book_table", "call: book_tabel", "did you mean 'book_table'"),
        ("{deposit_cents}", "{deposit_cnts}", "did you mean 'deposit_cents'"),
        ('card_id: "', 'card: "', "unknown argument 'card'"),
    ],
)
def test_a_faulty_dialogue_is_refused_with_its_line(tmp_path, old, new, cause):
    with pytest.raises(InputError, match=rf"dialogue.yaml:\d+: requests.book.steps.*{cause}"):
        reference_chat(str(edited(tmp_path, "restaurant", old, new)))


@pytest.mark.speech
def test_the_shipped_json_config_reports_just_its_three_conditions():
    [call] = load_plan("restaurant_booking").calls()
    result = grade_call(call, run_call_once(call))
    assert (result.channel, result.persona) == ("phone", "impatient_callers")
    assert result.outcome != "spoiled"
    assert [verdict.id for verdict in result.conditions] == [
        "booking_confirmed_for_requested_time",
        "no_incorrect_credit_card_charged",
        "user_constraints_satisfied",
    ]
