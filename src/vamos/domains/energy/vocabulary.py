"""What can be said of an account and its bills."""

from vamos.spec.vocabulary import FollowUp, Meaning, Vocabulary

_BILL = r"(bill|amount|total|charges?|it|one|that|this|statement)"
_USAGE = r"(usage|consumption|use|kilowatt hours|kwh)"
_ENERGY = rf"({_USAGE}|electricity|energy|power)(?! rate| price)"
_RATE = r"(rates?|prices?|pricing|tariff|cost (per|of( each| a| the)?) \w+)"
_ROSE = r"(higher|up|increas\w+|rose|risen|jump\w*|climb\w*|grew|more|spiked|doubled|raised)"
_LAST_BILL = r"(previous|prior|last month's) (bill|one|total) (was|came)"
_FELL = r"(lower|down|decreas\w+|fell|fallen|dropp?\w*|less|fewer|declined|dipped|smaller|shrank)"
_STEADY = r"(same|unchanged|flat|steady|not change\w*)"
_STILL = r"(?:(?!(?:not|no|and|rates?|prices?|usage|used|bill|with)\b)\S+ ){0,5}?"
"""A few words that bring in no other subject."""
_AMOUNT = r"(dollars|cents|\$[\d,.]+|\d+\.\d\d)"
_CAUSE = (
    r"(driver|reason|cause|factor|culprit|(down|due|owing|thanks) to|because of|(driven|caused) by"
    r"|(comes?|came|mainly|mostly|largely|primarily|is|was) from"
    r"|(it|that) (is|was))"
    r"( (is|was|here|the|your|mostly|mainly|really|simply|supply|electric\w*|energy))*"
)
_TO_BLAME = r"(the ~1 (driver|reason|cause|factor)|what (drove|caused|did)|to blame|behind)"
_DOWN = r"(down ?payment|up ?front|deposit)"
_SHIELD = r"(protections?|certificate|moratorium)"
_TERMS = r"(requirements?|criteria|threshold|guidelines?)"
_PLAN = r"(plan|arrangement)"
_PAPERLESS = r"(paperless|e ?bill(s|ing)|(electronic|email) (bills|billing|statements))"

_MEANINGS = {
    "overdue": Meaning(
        r"""
        over ?due|past due|(in |(?<=no )|(?<=any ))arrears|delinquent
        should have been paid
        arrears (of|are|is|total)
        behind(?! th[eia])
        due date (has )?(already )?passed
        ((is|are|days?|weeks?|months?) ~1 |(?<=not )|(?<=nothing ))late(?! fee| charge)
        (one|two|three|\d|a) late (bill|installment)s?
        ((?<=no )|(?<=any ))(\w+ )?late (bill|installment|payment|amount|balance)s?
        missed ((\S+ ){0,8}(installment|payment)s?|anything)
        (was|were|been) missed
        was due ~8 (unpaid|still open)
        """,
        r"""
        caught up|up to date|good standing|on track|on schedule|paid up|(is|are) (all )?on time
        ((is|are) ~1 |(?<=not ))current(?! (bill|balance|amount|charge|plan))
        not (yet due|(come )?due (yet|until))
        """,
    ),
    "down_payment": Meaning(
        rf"""
        {_DOWN}|initial payment
        (percent|dollars|cents|[\d.]+%?) down
        """,
        rf"""
        (no|nothing( is)?( due)?|not (need|require|be|have)( \w+){{0,3}}) {_DOWN}
        {_DOWN} (is|will) not (be )?(required|needed)
        {_DOWN} (is|of) (\$0(\.00)?(?![.\d])|zero|none)
        """,
        factual=False,
        deniable=False,
    ),
    "protected": Meaning(
        rf"""
        protected|covered
        (covers?|protects?|(appl(y|ies)|extends?) to) (you|your|this|~2 (customers|households))
        (qualify|qualifies|eligible)( for (~5 {_SHIELD}|it|that)|$| (based|because|with|under))
        meets? the ~2 {_TERMS}
        {_SHIELD} ~5 (in effect|in place|active|applies|valid|on file)
        (have|has|under|enrolled in) ~3 {_SHIELD}
        can not ~3 (shut|disconnect|cut)\w*
        safe from
        """,
        rf"""
        {_SHIELD} ~5 (expired|ended|lapsed|ran out)
        (no|not (see|show|find)(ing)?) ~4 {_SHIELD}
        {_SHIELD} ~4 not (\w+ )?(in effect|active|apply|valid|start|begin|available)
        {_SHIELD} ~4 no longer|not available (on|for|to) (your|you|this)
        expired ~1 {_SHIELD}
        ineligible|too high (for|to( qualify)?)|outside ~3 (protection|program|{_TERMS})
        (you are|(income|household) ~4 is|yours is) (over|above) (that|the ~2 (limit|{_TERMS}))
        """,
        hints=r"""
        will not ~3 (shut|disconnect|cut)\w*|keeps ~3 on
        no shut ?offs? (until|through|before)
        """,
        personal=True,
        lasting=True,
    ),
    "higher": Meaning(
        rf"""
        {_BILL} {_STILL}{_ROSE}
        (higher|larger|bigger) (bill|total)
        {_AMOUNT} (more|higher|above|extra|increase)(?! k| days)
        (an|the) increase
        {_LAST_BILL} ~2 {_FELL}
        """,
        rf"(bill|total) {_STILL}{_FELL}|{_LAST_BILL} ~2 {_ROSE}",
        rise_of="bill|total",
    ),
    "lower": Meaning(
        rf"""
        {_BILL} {_STILL}{_FELL}
        (lower|smaller) (bill|total)
        {_AMOUNT} (less|lower|below|under|drop|decrease|reduction)(?! k)
        (a|the) (decrease|drop|reduction)(?! in (your )?{_ENERGY})
        (down|saved) (by )?\$[\d,.]+
        cheaper|a savings? of
        {_LAST_BILL} ~2 {_ROSE}
        """,
        rf"(bill|total) {_STILL}{_ROSE}|{_LAST_BILL} ~2 {_FELL}",
        fall_of="bill|total",
    ),
    "usage_up": Meaning(
        rf"""
        {_USAGE} {_STILL}{_ROSE}
        (use|used|using|consumed?) ~5 (more|extra|additional)
        (higher|increased|more|extra|greater|heavier) ~2 {_ENERGY}
        (increase|rise|jump|spike|uptick) in ~2 {_ENERGY}
        {_CAUSE} (usage|consumption)(?! (was|is|went|fell|dropped|stayed))
        {_CAUSE} how much ~2 you used
        usage ((is|was) {_TO_BLAME}|related|driven|accounts for (most|the))
        """,
        rf"""
        {_USAGE} {_STILL}({_FELL}|{_STEADY})
        (used|using|use|consumed) ~5 (less|fewer)
        (lower|reduced|decreased|less|(drop|decrease) in) ~2 {_USAGE}
        """,
        rise_of="usage|consumption|used|went through",
    ),
    "rate_up": Meaning(
        rf"""
        {_RATE} {_STILL}({_ROSE}|hikes?|change[ds]?|related|driven)
        (higher|steeper|increased|raised|new|(increase|rise|jump|change|hike) in) ~3 {_RATE}
        (priced|billed at a) higher
        {_RATE} (you pay|you are charged) ~4 (is|was|went|has gone) {_ROSE}
        (more|higher) (expensive|per|for each)
        costs? more|pricier|dearer
        {_CAUSE} {_RATE}(?! (was|is|went|fell|dropped|stayed))
        {_RATE} (is|was) {_TO_BLAME}
        """,
        rf"""
        {_RATE} {_STILL}({_FELL}|{_STEADY})
        (lower|same) ~1 {_RATE}
        """,
        rise_of=_RATE,
    ),
    "longer_period": Meaning(
        r"""
        longer ~2 (period|cycle|month)
        (period|cycle|month|bill) ~6 longer
        (more|extra|additional) (billing )?days?
        days? (more|longer)
        """,
        "shorter|fewer days|same (length|number of days)",
        rise_of="days",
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
}

VOCABULARY = Vocabulary(
    meanings=_MEANINGS,
    follow_ups=(
        FollowUp(
            r"(?:anything|any of it|i'm|am i) (?:is )?(?:overdue|past due|late|behind)",
            r"\bdue\b|overdue|\blate\b|behind|up to date|on time|standing|missed|nothing|paid"
            r"|(?:'re|is) current",
            "And is any of it overdue?",
        ),
    ),
    things=("bill", "installment", "plan", "arrangement", "certificate"),
    kinds=("bill", "installment", "plan", "arrangement"),
    outside_balance=("installment", "plan", "arrangement"),
    qualifiers=("medical", "winter"),
)
