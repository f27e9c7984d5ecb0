"""How people ask a utility for things. `intents.Cues` explains the notation."""

from vamos.dialogue.intents import Cues, Intents

_BILL = "bill|bills|statement*|invoice*|build|builds|bell|bells|bail|pill|spill|spell"
_PLAN = "plan|plans|arrangement*|installment*|instalment*|agreement|plant"
_PAY = "pay|paying|play|settle|take care of|knock out|clear|square|cover"
_DAYS = "days|day|week|weeks|fortnight"
_LATE = "behind|past due|pass due|past do|past you|overdue|late|arrears|delinquent|missed"
_SHUT_OFF = (
    "shut*|cut ... off|cutoff|disconnect*|terminat*|turn* ... power off|turned off|lose ... power"
    "|lose ... service|lights on|power on|lights off|power off"
)
_MEDICAL = (
    "medical*|doctor*|physician*|certificate|oxygen|illness|sick|health|condition|life support"
    "|dialysis|disab*|nurse|asthma|diagnos*"
)
_PAPERLESS = (
    "paperless|paper less|paper free|paperclips|e bill*|ebill*|e statement*|electronic*|digital*"
    "|online|go green"
)
_EMAIL = "email*|inbox"
_PAPER = "paper|mail|mailed|mailing|post|posted|mailbox|print*|hard cop*|envelope*|physical"
_STOP = "stop|quit|no more|not want|tired|sick of|rid|ditch|done with|cancel*|end|drop|no longer"
_CHANGED = (
    "higher|went up|gone up|go up|going up|is up|jump*|increase*|spike*|shot up|rose|rise|risen"
    "|bigger|larger|pricier|so high|too high|so much|more than|more expensive|cost* more|climb*"
    "|pay* more|steep*|lower|smaller|cheaper|went down|go down|drop*|differen*|changed|doubled"
    "|the change|crept up|grew|not the same"
)
_ALREADY_PAID = (
    "i paid|i already|already paid|have paid|i sent|i mailed|i made|have made|have sent|just paid"
    "|dropped off|was paid|money order|handed|i gave|i put|in cash|by check|in person|went out"
)
_RECORD = "record|recorded|recording|log|logged|credit|credited|note|post|mark|apply|add|count"
_WILL_PAY = (
    "will ... pay*|will send|will mail|will make|will have|will bring|will drop|will get|promise"
    "|going to pay|going to send|going to mail|going to make|plan to pay|plan on paying|intend to"
    "|am paying|am sending|in advance|ahead of time"
)
_NOT_ASKING = "!did i|have i|whether|if i|when|what was|how much"

_FOR_A_PERSON: dict[str, Cues] = {
    "supervisor": {
        "supervisor*|manager|boss|in charge|higher up|above you|over you|senior|escalate": 6,
        "speak|talk|transfer|connect|put me|get me|give me|hand me & human|person|representative"
        "|someone|somebody|operator & !new service|moving|outage": 4,
    },
    "dispute": {
        "disput*|contest*|challeng*|overcharg*|overbill*|fraud*|unauthori*|double charged": 5.5,
        f"charge*|fee|billed|{_BILL} & wrong|mistake|error|incorrect|not recogni*|not mine|bogus"
        "|never used|not use|never agreed|should not|not right|not belong|taken off|removed"
        "|reverse*|refund*|object|disagree|not agree|not owe|not paying|refuse": 4.5,
    },
    "complaint": {
        "complain*|not satisf*|not accept|unacceptable|not buy|not good enough|investigat*"
        "|not convinc*|not explain it|take this further|grievance": 4.6,
        "still & too high|too much|not right|make* ... sense|not believe|happy|wrong": 4.6,
        "can not be right|not believe|makes no sense|not add up|look into|looked into": 2.5,
    },
    "eligibility": {
        f"{_MEDICAL}|protected status & qualif*|eligib*|approv*|decide|decision|grant|apply|rul*"
        "|count* as|put me down|put us down|mark|sign me up|classif*|determin*|entitle*|declare"
        "|enough for|enough to|give me ... protect*|get ... protected|flag": 5,
    },
    "elsewhere": {
        "outage*|power* ... out|no power|lights ... out|blackout|downed|line down|new service"
        "|start* ... service|stop* service|transfer* ... service|set* up service|hook* up"
        "|new address|another address|new house|new home|new place|new apartment|streetlight"
        "|close my account|open ... account|street light|tree|solar & !shut*|winter|email": 4.7,
        f"moving|relocat*|move out|move in|move house & !date|deadline|{_DAYS}|paperless": 4,
        "am moving|are moving|be moving": 4.5,
    },
}
_STANDING: dict[str, Cues] = {
    "medical": {f"{_MEDICAL} & !plan|{_BILL}": 4.4, _MEDICAL: 3.4},
    "winter": {"winter*|winner|cold*|moratorium|seasonal|heating season|freezing": 4.3},
    "shut_off": {f"{_SHUT_OFF} & !{_PAPERLESS}|{_EMAIL}": 4.1, "protect*": 3.2},
}
_PLANS: dict[str, Cues] = {
    "promise": {f"{_WILL_PAY} & {_PLAN}|{_RECORD}|put ... down & !set up|months": 5.2},
    "record_payment": {
        f"{_ALREADY_PAID} & {_PLAN} & {_NOT_ASKING}": 5,
        f"{_ALREADY_PAID} & {_RECORD} & {_NOT_ASKING}": 5,
        f"{_RECORD} & payment|installment & !on record|for the record|days|how|what": 4.4,
    },
    "review_plan": {
        "my ... plan|my ... arrangement|my installment*|the plan|the arrangement|installments"
        "|next installment|plan i & left|remain*|outstanding|stand*|status|next|review|behind on"
        "|current on|track|up to date|caught up|how many|go over|through|check|doing|look*|where"
        "|still|along|update|details|rundown & !set up|start|new|enroll|sign up|another|split"
        "|spread": 4.3,
        "my plan|my payment plan|my ... arrangement|the plan|my installment*": 3.8,
    },
    "new_plan": {
        f"{_PLAN} & set* up|setup|start|new|enroll|sign|get on|go on|put|open|arrange|another"
        "|second|months|month|monthly|work out|qualify|get a|need a|want a|like a|longest": 4.2,
        "spread*|split*|stretch*|divide*|break ... into|over time|bit by bit|little at a time"
        f"|monthly|in chunks|in pieces & !{_DAYS}|supply|delivery": 4.2,
        f"over|across|many|most|longest|take|give|need & months|year|years & pay*|catch up|{_LATE}"
        "|balance|owe|debt & !ago|last": 4.2,
        f"over ... month|in ... payments & {_PAY}|{_LATE}": 3.9,
        _PLAN: 3.3,
        "months": 1.5,
    },
}
_PAYMENTS: dict[str, Cues] = {
    "partial_payment": {
        f"{_PAY}|put|payment|send|take|charge & partial*|part of|a part|portion|half|some of"
        f"|toward*|not ... whole|not ... full|not ... all|the rest|a bit of & !{_PLAN}|months"
        "|is part|any part|what part|how much": 4.6,
        f"only pay|only afford|only manage|only do|only have|just pay|all i can & !{_PLAN}": 4.1,
    },
    "extension": {
        "extension*|extinction|extend*|postpon*|defer*|delay*|grace|more time|extra time"
        "|longer to pay|more day*|extra day*|additional day*|another week|extra week|pay late*"
        "|pay ... later|breathing room & !months": 4.25,
        "push*|move*|moving|shift*|bump*|change|slide|put off|put back|later|tack|reschedule"
        f" & due date|do date|deadline|date|due|{_DAYS}": 4.25,
        f"day* late|week* late|day* longer|day* after|another ... day*|hold off & {_BILL}"
        "|pay": 4.25,
        f"add & {_DAYS}": 4.25,
        "push* ... back|push* ... out": 3.5,
        f"{_DAYS} & need|give|have|get|want & !how many|what day|which day": 2,
        _DAYS: 1.1,
    },
    "pay": {
        f"{_PAY} & {_BILL}|balance|card|it|that|off|up|now|today|owe|everything|full|one|visa"
        "|mastercard & !can not|not able|how much|have to pay|need to pay by|when|how long": 3.5,
        "make ... payment|take ... payment|run ... card|charge ... card|use ... card|get ... paid"
        "|on my card|on the card|to my card|on my visa|on my mastercard|card on file|card ending"
        "|card number|new card & !did|when|was": 3.95,
        "like to pay|want to pay|let me pay|can i pay|calling to pay|ready to pay": 3.65,
        "pay|payment|card": 1.2,
    },
}
_PREFERENCES: dict[str, Cues] = {
    "paperless_off": {
        f"{_PAPERLESS}|{_EMAIL} & turn ... off|switch ... off|take me off|disable|opt out|unenroll"
        "|get off|out of|undo|off paperless|paperless off|unsubscribe & !paper bill*|off paper": 5,
        "|".join(
            f"{stop} {between}{thing}"
            for stop in _STOP.split("|")
            for between in ("", "the ", "my ", "to be ")
            for thing in ("paperless", "email*", "e bill*", "electronic*", "online")
        ): 5,
        f"{_PAPER} & back|again|resume|return & !{_STOP}": 4.5,
        "back to ... paper|back to ... mail|rather ... paper|prefer ... paper|to regular mail"
        "|mail instead|paper instead|instead of email*|from email|from paperless|not by email": 5,
        f"{_PAPER} & {_BILL} & want|send|like|get|need & !{_PAPERLESS}|{_EMAIL}|{_STOP}": 3.5,
    },
    "paperless": {
        _PAPERLESS: 4,
        f"{_EMAIL} & {_BILL}|switch|instead": 4,
        f"{_PAPER} & {_STOP}|without|skip|save": 4,
        _EMAIL: 3,
    },
    "supplier": {
        "supplier*|supplies|supplying|provider|provides|generates|third party": 4,
        "who|company & electric*|power|energy|supply|generation": 3.8,
    },
}
_BILLS: dict[str, Cues] = {
    "compare": {
        f"{_CHANGED} & why|how come|what happened|reason|explain|understand|cause*|going on": 4.2,
        f"{_CHANGED} & {_BILL}|month|usage|used": 3.97,
        "compar*|versus|used less|using less|stack* up|side by side|last two|two most recent": 4.2,
        f"{_BILL} & than|against|next to & last|previous|before|prior": 3.97,
        _CHANGED: 1.4,
    },
    "explain": {
        "explain*|break ... down|breakdown|itemi*|walk ... through|go through|go over|made up"
        "|make* up|line by line|line items|the lines|talk ... through|take me through": 3.8,
        "what|understand & charges|charged for|paying for|billed for|goes into|went into": 3.8,
        "kilowatt*|kwh|usage|consum*|much ... use|much ... used|much electric*|much power"
        "|much energy|billing period|cycle|delivery": 3.96,
        f"understand|detail*|make sense|confus* & {_BILL}": 3.2,
    },
    "history": {
        "history|did i pay|have i paid|last payment|recent payment|past payments|if i paid"
        "|whether i paid|last ... paid|last ... settled|recent* paid|get my payment": 3.9,
        f"{_BILL}|payment & was|were|did|paid|look up|back in & !owe|balance|like to pay"
        "|want to pay|need to pay": 3.6,
        f"{_BILL}|payment & when|what day|which day|what date|due date|do date|deadline|how long"
        "|pay by|paid by & !owe|balance|missed": 3.85,
    },
    "balance": {
        f"how much|what|tell me|know|check|total|whether|if|do i|am i|any* & owe|owing|owed|balance"
        f"|outstanding|unpaid|amount due|is due|caught up|paid up|up to date|{_LATE}"
        " & !like to pay|want to pay|pay off|pay it|pay my": 3.7,
        "how much|what & i owe|balance|have to pay|need to pay|left to pay|the damage|left on"
        "|total|altogether|i own": 3.4,
        "where ... stand*|account stand*|account status|how much do i|what do i o|what i o": 3.4,
        "balance|ballots|owe|owing|amount due": 3,
        f"how much|what is & {_BILL}": 3,
        _LATE: 1.3,
    },
}

INTENTS = Intents(_FOR_A_PERSON | _STANDING | _PLANS | _PAYMENTS | _PREFERENCES | _BILLS)
