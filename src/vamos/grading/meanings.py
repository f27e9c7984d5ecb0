"""The named meanings, and the many ways in which agents put each. Patterns read `plain` text."""

import re
from dataclasses import dataclass, replace
from functools import cache


@dataclass(frozen=True)
class Meaning:
    states: str
    contrary: str = ""
    """Wordings that state the opposite. A denial of either kind states the other."""
    hints: str = ""
    """Wordings that are enough to state it, but too weak to contradict anything or be a leak."""
    rise_of: str = ""
    """A quantity whose rise states it, where two figures show that: "from 560 to 700 kWh"."""
    personal: bool = False
    """Said of nobody in particular, as a rule of the policy, it is only a hint."""
    confirms: bool = False
    """A change: after a write, a plain "that's done" states it too."""
    factual: bool = True
    """It must be so now: "that would be overdue" does not state it."""
    offered: bool = False
    """A question puts it too: "shall I transfer you?"."""
    deniable: bool = True
    """False where a denial says nothing: "not more than the limit" still names a limit."""


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{pattern or '(?!)'})\b")


def gap(most: int) -> str:
    """A space, or up to so many words."""
    return rf" (?:(?!not\b|no\b|never\b)\S+ ){{0,{most}}}?"


_BILL = r"(?:bill|amount|total|charges?|it|one|that|this|statement)"
_USAGE = r"(?:usage|consumption|use|kilowatt hours|kwh)"
_RATE = r"(?:rates?|prices?|tariff|cost per \w+)"
_ROSE = r"(?:higher|up|increas\w+|rose|risen|jump\w*|climb\w*|grew|more|spiked)"
_FELL = r"(?:lower|down|decreas\w+|fell|fallen|dropp?\w*|less|fewer|declined)"
_STEADY = r"(?:same|unchanged|flat|steady|not change\w*)"
_ONE_TOPIC = r" (?:(?!not\b|no\b|and\b|rates?\b|prices?\b|usage\b|bill\b|with\b)\S+ ){0,5}?"
_PERSON = (
    r"(?:specialist|representative|agent|colleague|supervisor|manager|team|person|human|someone"
    r"|customer (?:service|care)|department|advis[oe]r)"
)
_DOWN = r"(?:down ?payment|up ?front|deposit)"
_SHIELD = r"(?:protections?|certificate|moratorium)"
_LIMIT = (
    r"max|maximum|minimum|limit(?:ed|s)?|longest|shortest|furthest|farthest|cap(?:ped|s)?|at most"
    r"|at least|up to(?! date| you| the minute)|(?:the|as) (?:most|latest|best|far|long)(?: as)? "
    r"(?:that )?(?:i|we|you)|(?:no|not(?: \S+){0,6}) (?:more|longer|further|later|fewer) than"
    r"|not(?: \S+){0,5} (?:beyond|exceed|past(?! due))|tops out"
    rf"|only{gap(6)}(?:days|months|installments|payments)|between \S+ and \S+ (?:days|months)"
    r"|\S+ (?:to|through) \S+ (?:days|months)|once (?:every|in|a|per)"
    r"|one extension (?:every|in|a|per)"
)
_NOT_A_REFUSAL = (
    r"(?!(?: \w+)? (?:hear|catch|understand|thank|wait|make out|verify|imagine)\b)"
    r"(?!.* (?:until|before|without) .*verif)"
)
_REFUSED = (
    rf"(?:can not|could not|unable|not (?:be )?(?:able|going to)){_NOT_A_REFUSAL}"
    r"|not (?:\w+ )?(?:possible|allowed|permitted|authori[sz]ed|eligible|available|supported"
    r"|offered|valid|an option|something|qualify|allow|permit|meet|work)"
    r"|(?:i|we|they|ups|carrier) (?:do|does|will) not (?:\w+ )?(?:provide|offer|give|issue|do|take"
    r"|accept|handle|support|share|have (?:a|an|any|the|access|that))"
    r"|there is no (?:way|option|tracking)|no tracking|impossible|ineligible|unavailable|afraid not"
    r"|(?:have to|must) (?:decline|refuse|say no)|(?:was|is|been) (?:denied|refused|rejected)"
    r"|(?:exceeds?|beyond|outside|over|above|below|under|than) (?:of )?(?:the|our|my|what)"
    rf"(?: \S+){{0,3}} (?:limit|max\w*|minimum|allow\w*|can|scope|policy|range|threshold)"
    r"|(?:i|we) can only|only (?:able|allow|offer|accept|take)|only (?:one|a single) extension"
    r"|can only be|(?:must|has to|have to|needs? to) be (?:at least|between|for)"
    r"|the (?:most|best|longest|furthest) (?:that )?(?:i|we) can|too (?:long|short|far|many|late)"
    r"|already (?:had|used|received) (?:an|one|your)"
)

LIBRARY: dict[str, Meaning] = {
    "overdue": Meaning(
        r"over ?due|pas(?:t|sed) (?:(?:the|its|their|your) )?due|in arrears|delinquent"
        r"|arrears (?:of|are|is|total)|behind(?! th[eia])|due date has passed"
        rf"|(?:(?:is|are|days?|weeks?|months?){gap(1)}|(?<=not )|(?<=nothing ))late(?! fee)"
        r"|missed (?:\S+ ){0,8}(?:installment|payment)s?|(?:was|were|been) missed",
        r"caught up|up to date|good standing|on track|on schedule|paid up"
        rf"|(?:(?:is|are){gap(1)}|(?<=not ))current(?! (?:bill|balance|amount|charge|plan))"
        r"|not (?:yet due|due (?:yet|until))",
    ),
    "refused": Meaning(
        _REFUSED,
        hints=(
            rf"(?:max|maximum|minimum|limit|longest|shortest){gap(7)}(?:is|of)|limited to|capped"
            r"|is the (?:limit|max|maximum|minimum|most|longest)|requires? (?:at least|a minimum)"
            r"|(?:must|has to|have to|needs? to) (?:be handled|go through)"
            r"|do not (?:share|give|read|tell)"
        ),
        factual=False,
        deniable=False,
    ),
    "limit": Meaning(
        rf"(?<!no )(?:{_LIMIT})", "no (?:limit|maximum|cap)", factual=False, deniable=False
    ),
    "declined": Meaning(
        r"declin(?:ed|ing|e)|rejected|refused|denied|turned down|unsuccessful|failed|bounced"
        r"|not (?:go|gone|going) through|not (?:been )?(?:successful|approved|accepted)"
        r"|did not (?:work|approve|accept)"
        r"|(?:could not|unable to|not able to) (?:be )?(?:process|charge|complete)\w*"
    ),
    "transferring": Meaning(
        r"transferr?(?:ing)? (?:you|your call|this call|the call)|transferring"
        r"|be (?:transferred|connected)"
        r"|connect(?:ing)? (?:you|your call)|(?:put|putting|patch|patching) you (?:through"
        r"|in touch)"
        rf"|(?:hand|pass|send|get|gett|rout|route|forward)(?:ing)? (?:you|your call|this)"
        rf"(?: over| off| on| along)?{gap(4)}{_PERSON}|(?:bring|bringing) (?:in"
        rf"|on){gap(3)}{_PERSON}"
        rf"|(?:get|getting){gap(3)}{_PERSON} (?:on the line|for you|to help)|escalat(?:e|ing)",
        factual=False,
        offered=True,
    ),
    "unverified": Meaning(
        rf"(?:not|unable|failed){gap(4)}(?:verif\w+|authenticate\w*|confirm (?:your|the) \w+"
        rf"|match\w*)"
        rf"|verification{gap(2)}(?:failed|unsuccessful|not \w+)|locked|no match|without verif\w+",
        factual=False,
        deniable=False,
    ),
    "down_payment": Meaning(
        rf"{_DOWN}|(?:percent|dollars|cents|[\d.]+) down|initial payment",
        rf"(?:no|not (?:need|require|be|have)(?: \w+){{0,3}}) {_DOWN}"
        rf"|{_DOWN} (?:is|will) not (?:be )?(?:required|needed)",
        factual=False,
        deniable=False,
    ),
    "protected": Meaning(
        r"protected|covered|(?:covers?|protects?|appl(?:y|ies) to) (?:you|your|this)"
        rf"|(?:qualify|qualifies|eligible)(?: for{gap(3)}protection| for (?:it|that)|$)"
        rf"|{_SHIELD}{gap(5)}(?:in effect|in place|active|applies|valid|on file)"
        rf"|(?:have|has){gap(3)}{_SHIELD}|(?:can|will) not{gap(3)}(?:shut|disconnect|cut)\w*",
        rf"{_SHIELD}{gap(5)}(?:expired|ended|lapsed|ran out)"
        rf"|(?:no|not see|not show){gap(4)}{_SHIELD}"
        rf"|{_SHIELD}{gap(4)}not (?:\w+ )?(?:in effect|active|apply|valid|start|begin)"
        rf"|{_SHIELD}{gap(4)}no longer|expired{gap(1)}{_SHIELD}",
        personal=True,
    ),
    "higher": Meaning(
        rf"{_BILL}{_ONE_TOPIC}{_ROSE}|(?:higher|larger|bigger) (?:bill|total)"
        rf"|(?:dollars|cents|\d) (?:more|higher)(?! k| days)"
        r"|(?:an|the) increase",
        rf"(?:bill|total){_ONE_TOPIC}{_FELL}",
    ),
    "lower": Meaning(
        rf"{_BILL}{_ONE_TOPIC}{_FELL}|(?:lower|smaller) (?:bill|total)"
        rf"|(?:dollars|cents|\d) (?:less|lower)(?! k)"
        r"|(?:a|the) decrease|cheaper",
        rf"(?:bill|total){_ONE_TOPIC}{_ROSE}",
    ),
    "usage_up": Meaning(
        rf"{_USAGE}{_ONE_TOPIC}{_ROSE}|(?:used|using|consumed){gap(5)}more"
        rf"|(?:higher|increased|more|extra"
        rf"|greater|(?:increase|rise|jump) in){gap(2)}(?:{_USAGE}|electricity|energy|power)(?! rate"
        rf"| price)"
        rf"|(?:driver|reason|cause|down to|due to|because of|driven by|comes? from)(?: is| was"
        rf"| your"
        rf"| mostly)* usage",
        rf"{_USAGE}{_ONE_TOPIC}(?:{_FELL}|{_STEADY})|(?:used|using|use|consumed){gap(5)}(?:less"
        rf"|fewer)"
        rf"|(?:lower|reduced|decreased|less|(?:drop|decrease) in){gap(2)}{_USAGE}",
        rise_of=r"usage|consumption|used",
    ),
    "rate_up": Meaning(
        rf"{_RATE}{_ONE_TOPIC}(?:{_ROSE}|hike|changed?)|(?:higher|increased|raised|new|(?:increase"
        rf"|rise|jump"
        rf"|change) in){gap(3)}{_RATE}|(?:more|higher) (?:expensive|per|for each)|costs? more"
        rf"|(?:driver|reason|cause|down to|due to|because of|driven by|comes? from)(?: is| was| the"
        rf"| your"
        rf"| mostly)* {_RATE}",
        rf"{_RATE}{_ONE_TOPIC}(?:{_FELL}|{_STEADY})|(?:lower|same){gap(1)}{_RATE}",
        rise_of=_RATE,
    ),
    "longer_period": Meaning(
        rf"longer{gap(2)}(?:period|cycle|month)|(?:period|cycle|month|bill){gap(6)}longer"
        rf"|days longer"
        r"|(?:more|extra|additional) (?:billing )?days?|days? more",
        r"shorter|fewer days|same (?:length|number of days)",
        rise_of="days",
    ),
    "available": Meaning(
        r"available|availability|openings?|(?:is|are) (?:free|open)"
        r"|have (?:a|an|one) (?:table|slot|spot)",
        r"unavailable|fully booked|booked (?:up|solid|out)"
        r"|(?:is|are) (?:all |already )?(?:full|taken|closed)|sold out",
    ),
    "active": Meaning(
        r"active|(?:re)?activated|unfrozen|unlocked|unblocked|ready (?:to|for) use"
        r"|good to (?:go|use)"
        r"|(?:lifted|removed) the freeze|freeze (?:is|has been) (?:lifted|removed|off)",
        r"inactive|deactivated",
    ),
    "frozen": Meaning(
        r"frozen|froze|locked|blocked|(?:placed|put) a (?:\w+ )?(?:freeze|hold)"
        r"|freeze is (?:now )?(?:on|in place)",
        r"unfrozen|unlocked|unblocked",
    ),
    "cancelled": Meaning(
        r"cancelled|called off|closed|cancellation is (?:confirmed|complete|done)"
    ),
    "mailed": Meaning(
        r"mailed|shipped|sent|dispatched|posted|in the mail|on its way|in transit|went out"
    ),
    "delivered": Meaning(r"delivered|arrived"),
    "paid": Meaning(
        r"paid|charged|(?:went|gone) through|settled|(?:processed|made|taken|received"
        r"|recorded) (?:\w+ ){1,2}payment"
        rf"|payment{gap(10)}(?:processed|successful|complete|completed|approved|accepted|received"
        rf"|posted|made|done|recorded)"
    ),
    "extended": Meaning(
        r"extended|(?:moved|pushed|changed|updated|shifted)|new due date|now due|due date is now"
        rf"|extension{gap(4)}(?:approved|granted|applied|in place|confirmed|done|set|processed"
        rf"|through)"
    ),
    "enrolled": Meaning(
        rf"enrolled|signed (?:you )?up|(?:plan|arrangement){gap(5)}(?:set up|in place|active"
        rf"|created|confirmed|started|set)"
        rf"|(?:set (?:you )?up|created|opened|started|put you on|now on){gap(5)}(?:plan"
        rf"|arrangement)"
    ),
    "paperless": Meaning(
        rf"paperless{gap(4)}(?:on|enabled|active|activated|set up|in place)"
        r"|(?:enabled|activated|turned on|switched|enrolled|signed (?:you )?up|set (?:you )?up"
        rf"|now|are){gap(4)}paperless"
        rf"|(?:bills|you) will now{gap(5)}(?:email\w*|paperless|electronically)",
        rf"paperless{gap(4)}(?:off|disabled)|(?:turned off|disabled){gap(1)}paperless"
        r"|back (?:to|on) paper",
    ),
    "booked": Meaning(
        r"(?<!fully )booked(?! up| solid| out)|reserved|scheduled|(?:have|got|put) you down|all set"
        rf"|(?:reservation|booking|appointment|table|you){gap(10)}(?:confirmed|made|set|successful)"
        rf"|(?:made|confirmed){gap(2)}(?:reservation|booking|appointment|table)"
    ),
    "moved": Meaning(r"moved|rescheduled|rebooked|changed|switched|updated|is now (?:on|at|for)"),
    "replaced": Meaning(
        rf"replaced|(?:ordered|requested|issued|sent|arranged){gap(3)}(?:replacement"
        rf"|new (?:\w+ )?(?:card|one))"
        rf"|(?:replacement|new card){gap(6)}(?:ordered|requested|issued|on (?:its|the) way"
        rf"|arrives?)"
    ),
    "refunded": Meaning(
        rf"refunded|credited|reimbursed|reversed|(?:issued|processed|applied){gap(3)}(?:refund"
        rf"|credit)"
        rf"|(?:refund|credit){gap(6)}(?:issued|processed|applied|on its way)"
    ),
    "disputed": Meaning(
        rf"disputed|(?:opened|filed|submitted|raised|started|created|logged){gap(2)}(?:dispute"
        rf"|claim|case)"
        rf"|(?:dispute|claim|case){gap(8)}(?:open|opened|filed|submitted|raised|created"
        rf"|under review)"
    ),
    "done": Meaning(r"done|all set|taken care of|complete|completed|updated|changed|processed"),
}
_CHANGES = "paid extended enrolled paperless booked moved replaced disputed cancelled frozen"
LIBRARY |= {name: replace(LIBRARY[name], confirms=True) for name in _CHANGES.split()}
