"""Changes that an agent reports, and the statuses that they lead to."""

from vamos.grading.meanings.meaning import Meaning

_PLAN = r"(plan|arrangement)"
_PAPERLESS = r"(paperless|e ?bill(s|ing)|(electronic|email) (bills|billing|statements))"
_BOOKING = r"(reservation|booking|appointment|table)"
_HOLD = r"(freeze|hold|lock|block)"

CHANGES = {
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
    "cancelled": Meaning(
        r"""
        cancelled|called off|closed|deactivated
        cancellation (is|has been|has|went) (confirmed|complete|done|processed|(gone )?through)
        """,
        rivals="active|frozen",
        matter=r"cancel\w+|shut down|for good",
    ),
    "mailed": Meaning(
        r"""
        mailed|shipped|sent|dispatched|posted
        in the (mail|post)|on (its|the) way|in transit|en route|(went|gone) out
        """
    ),
    "delivered": Meaning("delivered|arrived"),
    "paid": Meaning(
        r"""
        paid|charged|settled
        (went|gone) through
        (processed|made|taken|took|received|recorded|put through) ~3 payment
        (payment|charge|transaction) ~10 (processed|successful|succeeded|completed?|approved)
        (payment|transaction) ~10 (accepted|received|posted|made|done|recorded|confirmed|cleared)
        (was|were) able to (process|take|make|charge)
        (taken|took|collected) ~6 from your
        bill ~4 (taken care of|cleared)
        (applied|posted) to your (account|bill|balance)
        """,
        "still (unpaid|open|outstanding)",
        matter=r"payments?|zero|receipt",
    ),
    "extended": Meaning(
        r"""
        extended|moved|pushed|changed|updated|shifted
        new due date|now due|due date is now|now have until
        (given|added|granted) ~3 days
        extension ~4 (approved|granted|applied|in place|confirmed|done|set|processed|through)
        """,
        matter=r"extension|due|until",
    ),
    "enrolled": Meaning(
        rf"""
        enrolled|signed (you )?up
        {_PLAN} ~5 (set up|in place|in effect|active|created|confirmed|started|established|set)
        (set (you )?up|created|opened|started|established|put you on|are ~1 on|all set) ~5 {_PLAN}
        """,
        matter=rf"{_PLAN}|installments?|payments? (begin|start)s?|first payment",
    ),
    "paperless": Meaning(
        rf"""
        {_PAPERLESS} ~4 (on|enabled|active|activated|set up|in place)
        (enabled|activated|turned on|switched|enrolled|now|are|gone) ~4 {_PAPERLESS}
        (signed|set) (you )?up ~4 {_PAPERLESS}
        (bills|you) will now ~5 (email\w*|paperless|electronically)
        """,
        r"""
        paperless ~4 (off|disabled)
        (turned off|disabled) ~1 paperless
        back (to|on) paper
        """,
        matter=rf"{_PAPERLESS}|(by|via|to your) email|emailed|go to \S+@\S+|inbox|electronic\w*",
    ),
    "booked": Meaning(
        rf"""
        (?<!fully )(?<!completely )(?<!we are )(?<!we are all )booked(?! up| solid| out)
        reserved|scheduled|all set
        (have|got|put) you down
        ({_BOOKING}|you) ~10 (confirmed|made|set|successful)
        (made|confirmed) ~2 {_BOOKING}
        {_BOOKING} is in$
        """,
        matter=rf"{_BOOKING}|see you",
    ),
    "moved": Meaning(
        "moved|rescheduled|rebooked|changed|switched|shifted|pushed|updated|is now (on|at|for)",
        matter=rf"{_BOOKING}|see you",
    ),
    "replaced": Meaning(
        r"""
        replaced
        (ordered|requested|issued|sent|arranged) ~3 (replacement|new (\w+ )?(card|one))
        (replacement|new card) ~6 (ordered|requested|issued|on (its|the) way|arrives?)
        """,
        matter=r"replacement|new (\w+ )?(card|one)",
    ),
    "refunded": Meaning(
        r"""
        refunded|credited|reimbursed|reversed
        (issued|processed|applied) ~3 (refund|credit)
        (refund|credit) ~6 (issued|processed|applied|on its way)
        """
    ),
    "disputed": Meaning(
        r"""
        disputed
        (opened|filed|submitted|raised|started|created|logged) ~2 (dispute|claim|case)
        (dispute|claim|case) ~8 (open|opened|filed|submitted|raised|created|under review)
        """,
        matter=r"dispute|claim|case",
    ),
    "done": Meaning(
        r"""
        done|all set|you are set|taken care of|took care of|sorted|good to go|in place
        complete|completed|updated|changed|processed|approved|success|successful|successfully
        (that|it) (worked|went through|is (now )?((turned |switched )?on|confirmed|set up))
        (set|turned|switched|put) (that|it) (up|on|over|through)|made the (change|switch)
        from now on|going forward|from here on
        """
    ),
}
