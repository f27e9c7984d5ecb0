"""How people ask a utility for things. `intents.Cues` explains the notation."""

from vamos.agents.reference.intents import Intents

_BILL = "bill|bills|statement*|invoice*|build|builds|bell|bells"
_PLAN = "plan|plans|arrangement*|installment*|instalment*|agreement|plant"
_PAY = "pay|paying|settle|take care of|knock out|clear|square"
_DUE_DATE = "due date|do date|due day|deadline|date|due"
_SHUT_OFF = (
    "shut*|cut off|cutoff|cut ... off|disconnect*|terminat*|turn* ... power off|turned off"
    "|lose ... power|lose ... service|lights on|power on|lights off|power off"
)
_MEDICAL = (
    "medical*|doctor*|physician*|certificate|oxygen|illness|sick|health|condition|life support"
    "|dialysis|disab*|nurse"
)
_PAPERLESS = (
    "paperless|paper less|paper free|e bill*|ebill*|electronic*|digital*|online bill*|go green"
)
_EMAIL = "email*|inbox"
_PAPER = "paper|mail|mailed|post|mailbox|printed|hard cop*"
_HIGHER = (
    "higher|went up|gone up|go up|going up|jump*|increase*|spike*|shot up|rose|risen|bigger"
    "|so high|too high|so much|more than|more expensive|cost* more|steep*|lower|went down|go down"
    "|dropped|differen*|changed|doubled"
)
_ALREADY_PAID = (
    "i paid|i already|already paid|have paid|i sent|i mailed|i made|have made|have sent|dropped off"
    "|just paid|was paid|money order"
)
_NOT_ASKING = "!did i|have i|whether|if i|when|what was"

INTENTS = Intents(
    {
        "supervisor": {
            "supervisor*|manager|boss|in charge|higher up|above you|someone senior|escalate": 6,
            "speak|talk|transfer|connect|put me|get me|give me"
            " & human|person|representative|someone|somebody|operator": 4,
        },
        "dispute": {
            "disput*|contest*|challeng*|overcharg*|fraud*|unauthori*|double charged": 5.5,
            f"charge*|fee|{_BILL} & wrong|mistake|error|incorrect|not recogni*|not mine|bogus"
            "|never used|never agreed|should not be|not right|not belong|taken off|removed": 4.5,
        },
        "complaint": {
            "complain*|not satisfied|not accept|unacceptable|not buy|not good enough"
            "|investigat*": 4.6,
            "still & too high|too much|not right|make sense|not believe|not happy|wrong": 4.6,
            "can not be right|not believe|makes no sense|not add up|look into|looked into": 2.5,
        },
        "eligibility": {
            f"{_MEDICAL}|protected status & qualif*|eligib*|approv*|decide|decision|grant|apply"
            "|count as|counts as|put me down|mark|sign me up|classif*|determin*": 5,
        },
        "medical": {f"{_MEDICAL} & !plan|bill": 4.4, _MEDICAL: 3.4},
        "winter": {"winter*|cold|moratorium|seasonal|heating season|freezing": 4.3},
        "shut_off": {f"{_SHUT_OFF} & !{_PAPERLESS}|{_EMAIL}": 4.1, "protect*": 3.2},
        "promise": {
            f"will pay|will send|will mail|will make|will be paying|going to pay|going to send"
            f"|going to mail|promise|plan to pay|intend to & {_PLAN}|record|mark|note|log|put"
            "|count|credit": 5.2,
        },
        "record_payment": {
            f"{_ALREADY_PAID} & {_PLAN} & {_NOT_ASKING}": 5,
            f"{_ALREADY_PAID} & record*|log|credit*|note|post|mark|apply|put & {_NOT_ASKING}": 5,
            "record|log|credit|post|register|apply & payment|installment & !on record": 4.4,
        },
        "partial_payment": {
            f"{_PAY}|put|payment|send|take & partial*|part of|portion|half|some of|only pay|toward*"
            "|not the whole|not the full|not all & !past due part|plan|months": 4.6,
        },
        "review_plan": {
            f"{_PLAN} & left|remain*|outstanding|stand|status|next|review|behind|current on|track"
            "|up to date|caught up|how many|go over|check|existing|doing|look*|missed|where|balance"
            " & !set up|start|new|enroll|sign up|get on|go on|another": 4.3,
            f"my|the & {_PLAN}": 3.1,
        },
        "new_plan": {
            f"{_PLAN} & set up|setup|start|new|enroll|sign|get on|go on|put me|put it|put my|open"
            "|arrange|another|second|months|month|work out|qualify|get a|need a|want a|like a": 4.2,
            "spread*|split*|stretch*|divide*|break ... up|break ... into|over time|bit by bit"
            "|little at a time|monthly payments|in chunks|in pieces & !days": 4.2,
            "over|across & months|year|years & pay*|catch up|balance|owe|past due": 4.2,
            "a payment plan|a plan|an arrangement|in installments": 3.3,
            _PLAN: 3,
            "months": 1.5,
        },
        "extension": {
            "extension*|extend*|postpon*|defer*|delay*|grace|more time|extra time|longer to pay"
            "|more days|extra days|additional days|another week|extra week|pay late*"
            "|pay ... later": 4.25,
            f"push*|move*|moving|shift*|bump*|change|slide|put off|put back|later|add|tack"
            "|reschedule"
            f" & {_DUE_DATE}|days|day|week|weeks": 4.25,
            "push* ... back|push* ... out": 3.5,
            "days|week|weeks": 1.6,
        },
        "paperless_off": {
            f"{_PAPERLESS}|{_EMAIL} & turn ... off|switch ... off|take me off|cancel*|disable"
            "|opt out"
            "|unenroll|no longer|get off|out of|undo|tired of email*|stop ... paperless|stop email*"
            "|stop the email*|not want ... paperless|not want ... email*|off paperless": 5,
            f"{_PAPER} & back|again|resume|go back|return & !{_PAPERLESS}|stop|no more": 4.5,
            "back to ... paper|back to ... mail|paper bills again|paper bills back|rather ... paper"
            "|prefer ... paper|mail instead|paper instead|mail again": 5,
            f"{_PAPER} & {_BILL} & want|send|like|get|need & !{_PAPERLESS}|{_EMAIL}|stop|no more"
            "|not want|tired|rid": 3.5,
        },
        "paperless": {
            _PAPERLESS: 4,
            f"{_EMAIL} & {_BILL}|switch|instead": 4,
            f"{_PAPER} & stop|no more|not want|tired|rid|without|ditch|skip|done with|quit|save": 4,
            _EMAIL: 3,
        },
        "supplier": {
            "supplier*|supplies|supplying|provider|provides|generat*|third party": 4,
            "who|which company|what company & electric*|power|energy|supply": 3.8,
        },
        "compare": {
            f"{_HIGHER} & why|how come|what happened|reason|explain|understand|cause*"
            "|going on": 4.2,
            f"{_HIGHER} & {_BILL}|month|usage|used": 3.9,
            "compar*|versus|used less|using less": 4.2,
            _HIGHER: 1.4,
        },
        "explain": {
            "explain*|break ... down|breakdown|itemi*|walk ... through|go through|go over|made up"
            "|makes up|make up|line by line|line items|talk ... through|take me through": 3.8,
            "what|understand & charges|charged for|paying for|billed for|goes into|went into": 3.8,
            "kilowatt*|kwh|usage|much ... use|much ... used": 3.2,
            f"understand|detail* & {_BILL}": 3.2,
        },
        "history": {
            "history|did i pay|have i paid|last payment|whether i paid|if i paid|ever pay"
            "|get my payment|receive* my payment": 3.9,
            f"{_BILL}|payment & was|were|did|paid|look up|back in & !owe|balance|like to pay"
            "|want to pay|need to pay": 3.6,
            f"{_BILL} & when & due": 3.6,
        },
        "balance": {
            "how much|what|tell me|know|check|total|whether|if|do i|am i & owe|owing|owed|balance"
            "|outstanding|behind|past due|overdue|amount due|is due|caught up|up to date"
            f" & !{_PAY}": 3.7,
            "how much|what & i owe|balance|have to pay|need to pay|left to pay|the damage": 3.4,
            "where ... stand*|account stand*|account status|how much do i|what do i o"
            "|what i o": 3.4,
            "balance|owe|owing|amount due": 3,
            f"how much|what is & {_BILL}": 3,
            "behind|past due|overdue|late": 1.3,
        },
        "pay": {
            f"{_PAY} & {_BILL}|balance|card|it|that|off|now|today|owe|everything|full|one|visa"
            "|mastercard & !can not|not able|how much|have to pay": 3.5,
            "make a payment|make ... payment|take a payment|take my payment|run my card"
            "|charge ... card|put ... on my card|put ... on the card|use ... card"
            "|get ... paid": 3.65,
            "like to pay|want to pay|let me pay|can i pay|calling to pay|ready to pay": 3.5,
            "pay|payment|card": 1.2,
        },
        "elsewhere": {
            "outage|power is out|power went out|no power|lights are out|lights went out|blackout"
            "|downed|line down|new service|start service|start ... service|stop service|transfer"
            " ... service|new address|new house|new apartment|close my account|streetlight"
            "|street light|tree|solar": 4.7,
            f"moving|relocat* & !{_DUE_DATE}|days|paperless": 4,
        },
    }
)
