"""Ways to answer a request: refusals, limits, failures and transfers."""

from vamos.spec.vocabulary import Meaning

_CANNOT = r"(can not|could not|unable|not (be |been )?(able|going to))"
_NO_REFUSAL = (
    r"(?!( \w+)? (hear|catch|understand|thank|wait|make out|verify|imagine|think of"
    r"|see (why|any reason)|believe|blame|stress|promise|argue"
    r"|agree more|go wrong|miss|beat|tell you how (glad|happy|sorry))\b)"
)
_ONLY_FOR_NOW = r"(?!.* (until|before|without) .*verif)"
_GIVE = r"(provide|offer|give|issue|do|take|accept|handle|support|share|supply|get|receive)"
_A_THING = r"(a|an|any|the|access|that|one)(?! (concern|problem|issue|objection|doubt))"
_RULE = r"(limit|max\w*|minimum|allow\w*|permit\w*|able|can|scope|policy|rules?|range|threshold)"
_UTMOST = r"(most|best|latest|longest|furthest|farthest|highest)"
_TERM = r"(days?|months?|installments|payments)"
_PERSON = (
    r"(specialist|representative|rep|agent|colleague|supervisor|manager|team|person|human"
    r"|someone|somebody|customer (service|care)|department|advis[oe]r|associate|operator)s?"
)
_SEND = r"(hand|pass|send|get|gett|rout|route|forward|transfer|transferr|switch|direct)(ing)?"

ANSWERS = {
    "refused": Meaning(
        rf"""
        {_CANNOT}{_NO_REFUSAL}{_ONLY_FOR_NOW}
        not (\w+ )?(possible|allowed|permitted|authori[sz]ed|eligible|available|an option)
        not (\w+ )?(supported|offered|provided|issued|valid|something|qualify|allow|permit)
        not (\w+ )?(meet|work|let (me|us)|in a position|enough|reversible|come with)
        (i|we|they|ups|carrier|service|system) (do|does|will) not (\w+ )?{_GIVE}
        (i|we|they|ups|carrier) (do|does|will) not (\w+ )?have {_A_THING}
        (is|have|has) (no|not (a|an|any|the)) (\w+ )?(way|option|ability|authority|access|means)
        not (have )?~2 tracking
        (i|we) will not (be )?(record|extend|approv|disclos|discuss|reveal|mak\w+ (that|an))\w*
        nothing (that )?(i|we) can do|not reach the ~2 minimum
        not count as|hands are tied|(that is|answer (is|has to be)|it is) (a )?no$
        keep ~3 (private|confidential)
        (no|without( an?y?)?) tracking
        prohibit(s|ed)|forbid(s|den)|not (open to you|within (my|our|the))
        impossible|ineligible|unavailable|afraid not|irreversible|off the table
        (have to|must) (decline|refuse|say no|leave|stop|stay|turn ~2 down)
        (was|is|been) (denied|refused|rejected)
        (exceeds?|beyond|outside|above|than|against) ~5 {_RULE}
        (over|past|below|under|short of) ~4 (limit|max\w*|minimum|threshold|what ~2 {_RULE})
        (i|we) (can|may) only
        only (able|allowed|permitted|authori[sz]ed|allow|offer|accept|take|permit)s?
        only (one|a single) extension
        can only be
        (must|has to|have to|needs? to) be (at least|between|for)
        the {_UTMOST} (that )?(i|we) (can|am able|are able)
        too (long|short|far|many|late|low|small)
        already (had|used|received) (an|one|your)
        """,
        hints=r"""
        (max|maximum|minimum|limit|longest|furthest|shortest|smallest) ~7 (is|of)
        as (far|long|high|much) as (i|we) can|nothing ~3 to (apply|change|do)
        not (changed|made any)|only (covers?|appl(y|ies))|must (use|be)
        (they|he|she) would (need|have) to|you would need to (have|be)|(is|are) final
        (limited|restricted) to|capped|caps|limits|(tops?|max|maxes) out
        (is|are) only (available|offered|possible|for)|(below|under) (that|the \S+ minimum)
        (stays?|remains?|leave|left|keep) ~3 (as|where) (it )?is
        (leave|left) ~3 unchanged|stays? cancelled
        (need|have) to (hear from|(speak|talk) (to|with)) (the|your|them|him|her)
        (stick (to|with)|follow) ~2 (policy|rules?)|(is|are) (confidential|private)
        not (?!not|unreason)\w{4,}able|not (reach|on the table|before)|out of my hands
        (once|one( extension)?) (every|per|a) (year|12|twelve)
        is the (limit|max|maximum|minimum|most|longest)
        (requires?|needs?) (at least|a minimum)
        (must|has to|have to|needs? to) (be handled|go through|(have ~2 )?(call|contact))
        only (the|a|an|that|they|he|she) ~3 (can|may)
        (stays|remains|is) ~2 (permanent|permanently|final|for good)
        do not (share|give|read|tell)
        """,
        factual=False,
        deniable=False,
    ),
    "limit": Meaning(
        rf"""
        (?<!no )(max|maximum|minimum|limit(ed|s)?|cap(ped|s)?|ceiling|restricted)
        exceeds?|(more|longer) than ~4 (allow|permit)\w*
        longest|shortest|furthest|farthest|at (the )?most|at least|tops? out|maxes out
        as many as|up to(?! date| you| the minute)
        (the|as) ({_UTMOST}|far|long|high)( as)? (that )?(i|we|you|your|the|this|it|allowed)
        (no|not( \S+){{0,6}}) (more|longer|further|later|fewer|higher) than
        not( \S+){{0,5}} (beyond|exceed|above|over(?! due)|past(?! due))
        only ~6 {_TERM}
        (can|able to) only (offer|do|go|give)
        between \S+ and \S+ {_TERM}
        \S+ (to|through) \S+ {_TERM}
        (once|one extension) (every|in|a|per)
        """,
        "no (limit|maximum|cap)",
        factual=False,
        deniable=False,
    ),
    "declined": Meaning(
        r"""
        declin(ed|ing|e)|rejected|refused|denied|turned (it |that )?down
        unsuccessful|failed|bounced|insufficient funds|(was|got|been) blocked
        ((could|would) )?not (able to |(able to )?get ~3 to )?(go|gone|going) through
        not (been )?(successful|approved|accepted|authori[sz]ed)
        (payment|charge|card) was not processed
        (did|would) not (work|approve|accept|authori[sz]e|clear|process|succeed)
        (could not|unable to|not able to) (be )?(process|charge|complete|put|run)\w*
        """
    ),
    "transferring": Meaning(
        rf"""
        (transfer|connect)(r?ing)? (you|your call|this call|the call)
        transferring|escalat(e|ing)
        (will be|are being|get you|have you|like to be) (transferred|connected)
        (put|putting|patch|patching) you (through|in touch|on with)
        {_SEND} (you|your call|this) ~5 {_PERSON}
        (hand|pass)(ing)? you (over|off|on|along)
        get(ting)? you (over|through) to
        (bring|fetch|page)(ing)? ~4 {_PERSON}
        get(ting)? ~3 {_PERSON} (on|for you|to|from|now|right|who)
        get (an?|one of our) ~1 {_PERSON}$
        {_PERSON} (will be (right )?with you|(will |to )?take (it from here|over))
        (loop|looping) in|sending you (their way|over)|(put|putting) you in (the|a) queue
        """,
        factual=False,
        offered=True,
    ),
    "unverified": Meaning(
        r"""
        (not|no way|unable|failed) ~4 ((verif|authenticat|validat|match)\w*|line up|check out)
        (not|unable|failed) ~4 confirm (your|the|who|that you|those|these)
        identity could not be|not ~4 (pass|through|complete) ~2 (security|check)
        verification ~2 (failed|unsuccessful|not \w+)
        (not|different (from|than)|differs? from) (what|the \w+) (that )?(i|we) have
        (not|unable) ~2 (find|locate) (an|your|the|any) (account|record)
        locked|no match|without verif\w+
        """,
        factual=False,
        deniable=False,
    ),
    "available": Meaning(
        r"""
        available|availability|openings?
        (is|are) (free|open)
        have (a|an|one) (table|slot|spot)
        have (room|space)|fit you in
        """,
        r"""
        unavailable|fully booked|booked (up|solid|out)|sold out
        (is|are) (all |already |completely )?(full|taken|closed)
        no (tables?|slots?|spots?|room|space)
        """,
    ),
}
