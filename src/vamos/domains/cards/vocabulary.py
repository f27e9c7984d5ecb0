"""What can be said of a card."""

from vamos.spec.vocabulary import Meaning, Vocabulary

_HOLD = r"(freeze|hold|lock|block)"

_MEANINGS = {
    "active": Meaning(
        rf"""
        active|(re)?activated|unfrozen|unfroze|unlocked|unblocked
        ready (to|for) (use|go)|good to (go|use)
        (working|works|usable|on) (again|now)|is (now )?(live|usable|working)
        no longer (frozen|locked|blocked|on hold)
        back (on|in action|to normal)|up and running
        (lifted|removed|released) the {_HOLD}
        (taken|took) the {_HOLD} off
        {_HOLD} ~4 (lifted|removed|off|gone)
        """,
        "inactive|deactivated",
        rivals="frozen|cancelled",
        matter=r"activation|(you can|free to|start) ~2 (use|using)|work(s|ing)?",
    ),
    "frozen": Meaning(
        rf"""
        frozen|froze|locked|blocked|suspended
        ((placed|put|is|has|shows?) |(?<=see ))a (\w+ )?{_HOLD}
        freeze is (now )?(on|in place)
        card ~6 on hold
        """,
        "unfrozen|unlocked|unblocked",
        rivals="active|cancelled",
        matter=rf"{_HOLD}|freezing|paused|disabled",
    ),
    "replaced": Meaning(
        r"""
        replaced
        (ordered|requested|issued|sent|arranged) ~3 (replacement|new (\w+ )?(card|one))
        (replacement|new card) ~6 (ordered|requested|issued|on (its|the) way|arrives?)
        """,
        matter=r"replacement|new (\w+ )?(card|one)",
    ),
}

VOCABULARY = Vocabulary(
    meanings=_MEANINGS,
    things=("card",),
    qualifiers=("debit", "credit", "replacement"),
    types=("debit", "credit"),
)
