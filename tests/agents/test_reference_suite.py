"""The reference agent on the energy suite, with the scripted caller and the real grader."""

from vamos.runner.place import grade_call, run_call_once
from vamos.runner.resolve import Overrides, load_plan


def test_it_passes_95_of_the_100_energy_scenarios_on_text():
    calls = list(load_plan("energy", Overrides(channels=["text"])).calls())
    failed = [call.id for call in calls if grade_call(call, run_call_once(call)).outcome != "pass"]
    assert len(calls) == 100
    assert len(failed) <= 5, failed
