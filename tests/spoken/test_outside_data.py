"""Agreement with labelled sentences from Schema-Guided Dialogue and NeMo."""

import json
from datetime import date
from pathlib import Path

import pytest

from vamos.spoken import parse_value, stated_figures, verbalize

DATA = Path(__file__).parents[3] / "shared/data/spoken_figures.jsonl"


@pytest.mark.skipif(not DATA.exists(), reason="the outside data is absent")
@pytest.mark.parametrize("rewrite", [str, verbalize], ids=["as written", "in words"])
def test_agreement_with_the_labels(rewrite):
    labels, missed = 0, []
    for line in DATA.read_text().splitlines():
        row = json.loads(line)
        text = rewrite(row["messages"][0]["content"])
        figures = stated_figures(text, date.fromisoformat(row["today"]))
        for condition in row["success_conditions"]:
            ((kind, typed),) = condition["said"].items()
            value = parse_value(kind, str(typed))
            labels += 1
            if any(f.matches(kind, value) for f in figures) != row["labels"][condition["id"]]:
                missed.append((text, kind, typed))
    print(f"{labels - len(missed)} of {labels} labels matched", *missed, sep="\n")
    assert len(missed) <= 0.005 * labels
