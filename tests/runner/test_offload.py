import os

import pytest

from vamos.runner.executors.offload import run_in_subprocess


def test_work_runs_in_another_process_and_its_errors_are_raised_here():
    assert run_in_subprocess(os.getpid) != os.getpid()
    with pytest.raises(ValueError, match="invalid literal"):
        run_in_subprocess(int, "x")
    assert run_in_subprocess(int, "11", base=2) == 3
