import os

import pytest

from vamos.runner.apart import apart


def test_work_runs_in_another_process_and_its_errors_are_raised_here():
    assert apart(os.getpid) != os.getpid()
    with pytest.raises(ValueError, match="invalid literal"):
        apart(int, "x")
    assert apart(int, "11", base=2) == 3
