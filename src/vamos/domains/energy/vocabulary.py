"""What the scripted caller follows up about an account."""

from vamos.language.cues import Cue
from vamos.spec.vocabulary import FollowUp, Vocabulary

VOCABULARY = Vocabulary(
    follow_ups=(
        FollowUp(
            Cue("anything/any_of_it/i_am/am_i (is) overdue/past_due/late/behind"),
            Cue(
                "due/overdue/late/behind/standing/outstanding/missed/nothing/paid/unpaid,"
                " up to date, on time, is/are current"
            ),
            "And is any of it overdue?",
        ),
    ),
)
