import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from vamos.call.shared_clock import SharedRealtimeClock
from vamos.errors import CannotRun


def test_a_call_that_ends_takes_its_own_tasks_with_it_and_no_others():
    tasks, both_began, first_ended = {}, asyncio.Barrier(2), asyncio.Event()

    async def call(name):
        tasks[name] = asyncio.create_task(asyncio.sleep(60))
        await both_began.wait()
        if name == "first":
            tasks[name].add_done_callback(lambda _: first_ended.set())
            raise CannotRun("bad key")
        await first_ended.wait()
        return tasks[name].done()

    with ThreadPoolExecutor() as threads:
        first, second = (
            threads.submit(SharedRealtimeClock().run, call(name)) for name in ("first", "second")
        )
        with pytest.raises(CannotRun):
            first.result()
        assert second.result() is False
    assert all(task.cancelled() for task in tasks.values())
