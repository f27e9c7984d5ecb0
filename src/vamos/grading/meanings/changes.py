"""Changes that an agent reports, and the statuses that they lead to."""

from vamos.spec.vocabulary import Meaning

_BOOKING = r"(reservation|booking|appointment|table)"

CHANGES = {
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
