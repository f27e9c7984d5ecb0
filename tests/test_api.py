import asyncio

import vamos
from tests.support.project import SCENARIO


class Shop:
    def __init__(self, closes):
        self.closes, self.questions = closes, []

    async def run(self, line: vamos.AgentLine):
        line.say("Hello, how can I help?")
        async for heard in line.listen():
            self.questions.append(heard.text)
            line.say(f"We close at {self.closes}. Anything else?")


def test_a_scenario_runs_against_an_object_inside_a_test(tmp_path):
    (tmp_path / "hours.yaml").write_text(SCENARIO)
    shop = Shop("7:30 pm")
    assert vamos.run_scenario(tmp_path / "hours.yaml", shop).passed
    assert "When do you close today?" in shop.questions[0]

    async def in_an_async_test():
        return vamos.run_scenario(tmp_path / "hours.yaml", Shop("8 pm"))

    failed = asyncio.run(in_an_async_test())
    assert not failed.passed
    assert "FAIL" in failed.explain()


def test_a_whole_run_from_a_mapping(tmp_path):
    run = vamos.run(
        {"scenarios": "energy", "limit": 2, "channels": "text"}, out=tmp_path, workers=1
    )
    assert [result.outcome for result in run.results()] == ["pass", "pass"]
