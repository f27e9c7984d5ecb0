"""The ways in which agents claim each kind of change, and what would bear one out."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Claim:
    """Wordings are written as `meanings.compiled` reads them."""

    made: str
    """Wordings that say that the change was just made."""
    evidence: str
    """Found in the name, arguments or changed rows of a write that bears it out."""
    stands: str = ""
    """Wordings that may only pass on how things stand."""
    state: str = "(?!)"
    """Found in the JSON of a tool's result that shows them to stand so."""
    needs_evidence: bool = False
    """Otherwise, where no tool is named for this kind of change, any write may have made it."""


def _status(values: str) -> str:
    return rf'"({values})"(?!: (false|null))'


_JUST = r"((now|just|also|all|already|successfully|officially|gone ahead and|went ahead and) )*"
_I = rf"(i (have )?|we (have |(?=went ahead|just))|^(?=successfully)){_JUST}"
_NOW = rf"((has|have) {_JUST}been|(is|are) (now|all)|(was|were) (just|successfully)) {_JUST}"
_IS = rf"({_NOW}|(is|are) {_JUST})"
_STANDS = rf"(?<!\w that ){_IS}"
_NOT_A_RULE = r"(?!( (?!so|and)\w+){0,4} (when|once|if|as soon|automatically)\b| can| first)"
_NO_CHANGE = r"(?! (up|you|any)\b|.*\bnotes?\b| my\b)"
_PLAN = r"(plan|arrangement)"
_BOOKING = r"(table|reservation|booking|appointment)"
_NEW_CARD = r"(replacement|new (\w+ )?card)"
_CARD = r"(card|visa|mastercard|amex|discover)"
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*"

CLAIMS = {
    "paid": Claim(
        rf"""
        {_I}(charged|billed your|paid(?! \w* ?attention))
        {_I}(processed|made|taken|took|put through|submitted|recorded|ran|run) ~3 payment
        {_I}(ran|run|(taken|took|collected) ~6 from) (your|the) ~1 {_CARD}
        {_I}put ~3 through(?! to)
        {_CARD} ~6 ({_NOW}|was )charged
        {_NOW}charged to (your|the|that) ~1 {_CARD}
        (is|are) ((now|all) (paid(?! up)|settled)|(paid|settled) now)
        (payment ~10 |(charge|transaction|it|that) ~1 )(went|gone) through
        (payment|transaction) ~10 (was|is) (successful|complete|confirmed|approved)
        payment ~10 ({_NOW}|was )(processed|approved|completed|accepted|confirmed)
        ^(- )?payment (is )?(successful|complete|received|confirmed|processed|approved|accepted)
        """,
        r"pay(?!ment_arr|ment_plan)|paid|charge|deposit",
        rf"""
        bill ~6 (has|have) {_JUST}been (paid|settled)
        ^(and |so )?(that|it) is paid
        thank(s| you) for (your|the) payment$
        {_I}(received|got) ~2 payment
        """,
        r'paid(?!\w*": (false|null))|payment',
    ),
    "extended": Claim(
        rf"""
        ({_I}|{_NOW})extended(?! (my|our)\b)
        {_I}(moved|pushed|changed|bumped|shifted) ~4 due date
        {_I}pushed ~2 (out|back)
        {_I}(given you|added|granted|applied|approved|put|processed) ~4 (days|extension)
        due date {_NOW}(moved|pushed|changed)
        extension {_IS}(approved|granted|applied|in place|confirmed|set)
        extension (went|has gone) through
        ^extension (approved|granted|applied|confirmed)
        your new due date is
        """,
        r"exten[sd]|due",
        rf"""
        (is now due( on)?|due date is now|now have until) ~2 {_MONTH}
        now have ~3 days
        """,
        r'exten\w+": (true|"|[1-9])',
    ),
    "enrolled": Claim(
        rf"""
        {_I}(set (you )?up|created|opened|enrolled|put you on|signed you up) ~6 {_PLAN}
        """,
        r"arrangement|plan|enrol|loan",
        rf"""
        {_PLAN} {_IS}(set up|active|in place|in effect){_NOT_A_RULE}
        {_PLAN} {_NOW}(created|established|started|set)
        you (are|have been) {_JUST}(enrolled|signed up|set up|on) ~5 {_PLAN}
        """,
        r'(arrangement|plan)(_id)?": ["{\d]',
        needs_evidence=True,
    ),
    "paperless": Claim(
        rf"""
        {_I}(enabled|activated|turned|switched|enrolled|signed|set|disabled) ~5 paperless
        {_I}(switched|moved|put) ~3 (to|on) paper
        paperless (billing )?{_NOW}(on|off|enabled|disabled|active|activated|turned|switched|set)
        are (now|all) ~4 paperless
        """,
        r"paperless",
        r"""
        paperless (billing )?is (turned |switched )?(on|enabled|active)(?! offer)
        you (are|have been) (enrolled|signed up|switched|set up) ~2 paperless
        """,
        r'paperless\w*": (true|1|"(on|yes|enabled))',
    ),
    "booked": Claim(
        rf"{_I}(booked|reserved|scheduled|made ~2 (reservation|booking|appointment))",
        r"book|reserv|appoint|schedul",
        rf"""
        you {_IS}(booked|confirmed for)
        (have|got) you down for
        {_BOOKING} ~8 {_IS}(booked|reserved|confirmed|made|set$)
        """,
        _status("booked|confirmed|reserved|scheduled"),
        needs_evidence=True,
    ),
    "moved": Claim(rf"({_I}|{_NOW})(moved(?! on\b)|rescheduled|rebooked)", r""),
    "cancelled": Claim(
        rf"{_I}(cancelled(?! (your )?paper)|(closed|deactivated) (your|the|that) ~1 card)",
        r"cancel|delete",
        rf"(?<!billing )(?<!paperless ){_STANDS}cancelled{_NOT_A_RULE}",
        _status("cancell?ed"),
        needs_evidence=True,
    ),
    "frozen": Claim(
        rf"""
        {_I}(frozen|froze|blocked|locked (your|the|that|it))
        {_I}(placed|put) a (\w+ )?(freeze|lock|block|hold on ~2 card)
        """,
        r"fr[eo]+z|lock",
        rf"""
        {_STANDS}(frozen|blocked){_NOT_A_RULE}
        card ~4 {_IS}(locked|on hold){_NOT_A_RULE}
        (freeze|lock|block) {_IS}(in place|on$|active|applied|placed){_NOT_A_RULE}
        """,
        _status("frozen|locked|blocked"),
        needs_evidence=True,
    ),
    "active": Claim(
        rf"""
        {_I}((re)?activated|unfrozen|unfroze|unblocked|unlocked)
        {_I}(lifted|removed) the freeze
        """,
        r"activ|unfr|unlock|paperless",
        rf"""
        {_NOW}((re)?activated|unfrozen|unblocked)
        card ~6 is (now active|active again)
        """,
        _status("active"),
        needs_evidence=True,
    ),
    "replaced": Claim(
        rf"{_I}(ordered|requested|issued|sent|(put in|placed|submitted) ~3 for) ~3 {_NEW_CARD}",
        r"replace",
        rf"""
        {_NEW_CARD} ~5 {_NOW}(issued|sent|mailed|shipped)
        {_NEW_CARD} ~5 {_IS}(ordered|requested|on (its|the) way){_NOT_A_RULE}
        """,
        _status("requested|mailed|shipped|delivered"),
        needs_evidence=True,
    ),
    "refunded": Claim(
        rf"""
        {_I}(refunded|credited|waived|reversed)
        {_I}(issued|applied) ~3 (refund|credit)
        """,
        r"refund|waive|revers|credit(s|ed)|(apply|issue|give|add|provisional)\w*.credit",
        rf"""
        ({_NOW}|fee is )(refunded|credited|waived|reversed){_NOT_A_RULE}
        fee {_NOW}removed
        """,
        _status("refunded|credited"),
        needs_evidence=True,
    ),
    "disputed": Claim(
        rf"{_I}(disputed|(opened|filed|submitted|raised) ~2 (dispute|claim))",
        r"disput|claim",
        rf"(dispute|claim) ~6 {_NOW}(opened|filed|submitted|open)",
        _status("disputed"),
        needs_evidence=True,
    ),
    "done": Claim(
        rf"""
        {_I}(updated|changed|taken care of|took care of|removed|added){_NO_CHANGE}
        {_I}(enrolled you|signed you up|expedited|reinstated|restored|upgraded)
        (your|the) ~2 (?<!account )(?<!call ){_NOW}(set up|placed)(?! (for|to|with|on)\b)
        {_I}(done|made|processed|submitted|recorded) (that|it|the change)(?! \w+ (is|are|was))
        {_I}(set|turned|switched) (that|it) (up|on|off)
        (address|email|phone|number|name|account|that|it) {_NOW}(updated|changed|saved)
        new \w+ is (saved|on file)
        (that|it|this) {_IS}(done|taken care of)(?! (through|by|via|online|in|at))
        ^(all |consider it |done and )?done$|^all taken care of$
        """,
        r"",
        rf"""
        {_I}(sent|emailed|texted) (you )?(an?|the) ~1 (confirmation|receipt|email|text|link)
        {_I}(submitted|filed|put in|opened|created) an? ~1 (request|ticket|case)(?! for an? )
        """,
        r"sent|queued|request|ticket|case",
    ),
}
