"""The general English by which a listener tells what a speaker is doing.

Patterns match lower-case text with plain apostrophes, whether or not it has punctuation.
"""

import re


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})(?!\w)")


_WH = r"(?:what|which|when|where|whereabouts|who|whom|whose|why|how)"
_AUX = r"(?:do|does|did|would|will|can|could|shall|should|may|might|ought|are|is|was|were|have|am)"
_CLAUSE_START = r"(?:^|(?<=[,:;] )|(?<=\band )|(?<=\bor )|(?<=\bso )|(?<=\bbut )|(?<=\bnow )"
_CLAUSE_START += (
    r"|(?<=\bsure )|(?<=\bokay )|(?<=\bgreat )|(?<=\bthanks )|(?<=\byes )|(?<=\bwell ))"
)
_MOMENT = r"(?:just )?(?:a|one) (?:quick |brief |little )?(?:moment|second|sec|minute|bit|while)"
_SAY_YES = r"(?:say|reply|respond|answer|type)(?: with)? yes"
_TELL = (
    r"(?:provide|give|tell|say|confirm|enter|key|state|spell|repeat|read|share|verify|specify"
    r"|mention|name|indicate|choose|select|pick|suggest|inform|clarify|describe)"
)

QUESTION = _any(
    rf"(?<!'s )(?<!\bis ){_WH}(?! (?:is|was) (?:due|why|a|an)\b)(?: [\w']+){{0,6}}? {_AUX}"
    r" (?:you|i|we)",
    rf"{_CLAUSE_START}(?:(?:at|in|on|for|to|from|under|with) )?{_WH}(?:'s|'d)?"
    r"(?! (?:i|you|we|it|the|your|that|they|this|a|means|brings (?!you)|is due|is why|was due)\b)"
    r"(?<!, which)",
    r"(?<!'s )(?<!\bis )(?:what(?:'s| is| are| was)|how much (?:is|was)) (?:your|the)",
    r"(?<!'s )(?<!\bis )(?:what|which) (?:time|date|day|kind|type|sort|name|one|card|else)",
    r"(?<!'s )(?<!\bis )(?:how (?:many|about|does that sound)|what about)",
    rf"(?<!\bso )(?<!\bwe )(?<!\bi )(?<!\bto ){_AUX}(?<!\bhave)(?<!\bis) (?:you|i|we)"
    r"(?<!should you)",
    r"is there|are there|have you",
    r"(?:in|at|on|for|near) (?:where|(?:which|what) \w+)(?=\W*$| and )|which is your",
    rf"{_CLAUSE_START}(?:is|was|does|would|will|did|has) (?:that|this|it|your|the|everything)",
    r"(?:is|does|would|will) (?:that|this|it|everything) (?:all |still |be |sound |look )?"
    r"(?:right|correct|okay|ok|alright|fine|good|work|suit|all|everything|help)",
    rf"(?:please|kindly|just|go ahead and) {_TELL}(?! me {_MOMENT})",
    rf"(?:tell|give|read) me(?! {_MOMENT})|let me (?:have|get) your|let's start with your",
    rf"let me know (?:your|the|an?|{_WH}|whether"
    r"|if (?:that|this|you'd like|you would like|you want))",
    r"(?:i|we)(?:'ll|'d| will| would| am going to|'m going to)? (?:just |also |first |still |now )*"
    r"(?:need|require) (?:your|the|an?|one|some|two|three|either|just|only|both|you to"
    r"|to (?:know|verify|confirm"
    r"|get|ask))"
    r"(?! (?:quick )?(?:moment|second|minute)\b)",
    r"i(?: want|'d like| would like) to know|all i need is",
    rf"{_CLAUSE_START}(?:press|enter your|any (?!time\b|(?:\w+ ){{1,4}}(?:will|are|is|gets?) )\w+)",
    r"and your(?=(?: \w+){1,4} please \w)|(?<=thing[:,] )your(?![^.]* (?:is|are|was|will|has)\b)",
    r"(?:give me|giving me|need|have|with|on) (?:the|your) (?:go[- ]ahead|green light|okay|ok)",
    rf"{_SAY_YES}|is (?:this|that) where|(?<!you )(?<!you'd )(?:want|like) me to",
    r"(?<!that )(?<!it )sound (?:good|okay|ok"
    r"|right)",
    r"is (?:that|this) the (?:one|right|correct|\w+ you)|is (?:all of that|that (?:all|still))",
    r"does that (?:answer|help|make sense)|if there(?:'s| is) anything|yes or no",
    r"(?<!it )(?<!that )has your|was there|(?:okay|ok) (?:to|if i)|what works|state your",
    r"good to(?= proceed)",
    r"(?<!that )(?<!it )(?<!which )would (?:[\w:]+ ){1,4}(?:help|work|suit)",
    r"if you(?:'re| are) (?:happy|okay|sure)|need a yes|is that (?:what|so)|mind (?:giving|saying)",
    r"is it the|(?<!'s )(?<!\bis )what (?:\w+ ){1,2}(?:is|was) (?:the|your|it)",
    r"anything (?:else|more)|^(?:name|specify|choose|pick|select|provide) (?:the|an?|your)",
)
"""Where a question or a request for something begins."""

ELLIPTICAL = re.compile(
    r"(?:\w please|, please|\?|(?<!'s)(?<! is)(?<!all) (?:right|correct|okay|yes)"
    r"|(?<!'re)(?<!'s)(?<! is)(?<! are) all good"
    r"|(?<=\w{3} )(?<!will )(?<!'ll )(?<!can )go ahead)\W?$"
)
"""Ends a question that has none of those words: "Four two, correct"."""
VERB = _any(r"\w+ed|\w+'s|\w+'re|is|are|was|were|has|have|will|thanks?|no")
PREFERENCE = _any(
    r"particular|specific|(?:a|any) certain|prefer(?:red|ence)s?|in mind|favou?rite",
    r"^have you (?:picked|chosen|decided|selected)|^do you have an? \w+(?= you)",
)
"""In a yes-or-no question: it really asks which."""
EXAMPLES = _any(r"such as|for (?:example|instance)|e\.g|etc|(?<!you )(?<!'d )(?<!would )like")
"""In a question: the values that it names are no read-back."""
VERIFYING = _any(r"verif\w+|authenticat\w+|identity")

WH = re.compile(rf"\b{_WH}\b")
POLAR = re.compile(rf"(?:\W*\b(?:and|so|or|okay|also|now|just)\b)*\W*(?:{_AUX}|has|any)\b")

INVITATION = _any(
    r"(?:anything|(?<!\bor )something|what) (?:else|more|further)",
    r"(?<!one )(?<!few )(?<!two )(?<!couple )(?:other|more|further|additional) (?:\w+ )?"
    r"(?:questions?|things?|requests?|concerns?|help|assistance|issues?|matters?)",
    r"any questions|any other \w+ you|else (?:i can|can i|we can)",
    r"(?:is|will|would) (?:that|this) (?:be )?(?:all|everything|it)(?=\W*$| for| you| today| then)",
    r"(?:are|is) (?:you|we|that) (?:all )?(?:set|done|good|finished)(?! to | with (?:th|it|me))",
    r"how (?:else )?(?:can|may|could|might|shall) (?:i|we) (?:\w+ )?(?:help|assist|be of|direct)",
    r"what (?:can|may|could|shall) (?:i|we) (?:do|help|assist|get)",
    r"(?:can|may) i help(?: you)?(?=\W*$| today)",
    r"what(?:'s| is) (?:next|going on|on your mind|(?:the|your) (?:call|problem|issue|question))",
    r"what (?:brings you|seems to be(?! wrong with)|are you calling|(?:do|did) you need(?=\W*$"
    r"| help| today))",
    r"what (?:would|do|did) you (?:like|want) (?:(?:me )?to do|help)",
    r"(?<!that )(?<!this )what (?:you need|you'd like (?:to do|help))|reason for (?:your|the) call",
    r"how would you like to proceed|what (?:would|do|did) you (?:like|want) to (?:know|ask)",
    r"(?:next|another|state your) (?:request|question)|why you(?:'re| are) calling",
    r"(?:have|has|did|does) (?:i|we|that) (?:\w+ ){1,3}(?:everything|all (?:of )?your)"
    r"(?! (?:\w+ )?(?:right|correct))",
    r"(?:does|did) that (?:help|answer|make sense|clear|cover)",
)
"""The agent invites a request."""

OFFER = _any(
    r"(?:would|do|did) you (?:still |also )?(?:like|want|wish|prefer|care|rather)"
    r"(?! to (?:give|tell|provide|share))(?! (?:a|any) (?:particular|specific|certain))",
    r"(?:want|like|ready for) me to|(?:shall|should) (?:i|we)|^should (?:it|the)",
    r"(?:can|may) (?:i|we) (?!(?:please |also |just |first )*"
    r"(?:have|get|take|ask|know|grab|confirm|verify|check your|start with))\w+",
    r"go ahead(?! and (?:tell|give|say|read|spell|provide|share|enter)| with your)|proceed"
    r"|your (?:permission|consent|approval|authori[sz]ation"
    r"|okay|ok|go-ahead)",
    r"(?:do|can|will) you (?:agree|accept|authori[sz]e|consent|approve)",
    r"are you able to (?:do|pay|make) (?:that|it)|may i(?=\W*$)|(?:good|ready) to go"
    r"|if you(?:'re| are) (?:happy|okay|sure)|a yes from you",
    r"say (?:the word|so)|do you (?:understand|acknowledge)|go-ahead|green light",
    r"(?:the|your) (?:okay|ok)|confirm,? (?:and|so|before|to)(?= (?:that )?(?:i|we|proceed|cont))",
    r"are you (?:\w+ly |quite )?(?:sure|certain|positive|happy|okay|ok|comfortable|interested"
    r"|ready to|(?:good|fine|all right|alright|on board) with)",
    r"(?:is|would|will) (?:that|this|it) (?:be )?(?:okay|ok|alright|all right|fine"
    r"|acceptable|good)",
    r"(?:does|would|will) (?:[\w:']+ ){1,5}(?:work|suit|sound|help)|sounds? (?:good|okay)",
    r"(?:how|what) about(?! your)|if you(?:'d| would)? (?:like|want)",
    rf"{_SAY_YES}|your (?:verbal )?confirmation(?! number| code)|give me permission",
    r"^(?!and |is |was |about )\w+ (?:it|that|them)(?: \w+)?\?|^(?:okay|ok|ready|good"
    r"|want) (?:to|if) \w+",
)
"""Asks for consent."""

CHECK = _any(
    r"(?:that|this|it|those|these|everything|details)(?:'s| is| are)? (?:all |still |sound |look )?"
    r"(?:right|correct|accurate)",
    r"(?:right|correct|yes|okay|ok|all good|look good)(?=\?|$)|yes or no",
    r"(?:did|do) (?:you (?:say|mean)|i (?:get|hear|have) (?:that|it|this|you))",
    r"confirm (?:that|this|it|these|you(?:'d)?)|confirm(?=\W*$)",
    r"^(?:is|was) (?:that|this|it|your|the)|am i (?:speaking|talking) (?:with|to)",
)
"""Asks whether something was understood rightly."""

POINTING_BACK = _any(
    r"(?:is|was|would|will|does) (?:that|this|it) (?:\w+ )?(?:where|what|when|how|who|the one)",
    r"(?:do|can|will) you (?:still )?(?:use|check|get \w+ at|have access to) (?:that|this|it)",
    r"(?:(?:can|could|would) you )?(?:please |just )?confirm (?:that|if|whether) .* (?:is|are)",
)
"""Starts a check on what was just stated: "Is that where they should go?"."""

PRESENCE = _any(
    r"(?:you|anyone|anybody) (?:still )?(?:there|with me|on the line)|hear me|^hello(?=\?)"
)
COURTESY = _any(
    r"(?:you|this) the (?:\w+ )?(?:account ?holder|card ?holder|owner|customer|patient)",
    r"(?:you|to) (?:mind )?(?:hold(?:ing)?|wait(?:ing)?)(?: on)?|on (?:a brief )?hold",
    r"you an? (?:existing|current|returning|registered) \w+|you have an account|been (?:here"
    r"|in) before",
    r"would it help|are you ready|how are you|ask (?:you )?(?:a few|some|a couple)",
    r"(?:like|want) me to (?:check|look|explain|compare|go over|go through|read|review"
    r"|pull|find|see)",
    r"(?:shall|should) i (?:check|look|explain|compare|go over|go through|read|review|pull"
    r"|find|see)",
)
"""Questions to which a yes costs nothing."""

NOT_UNDERSTOOD = _any(
    r"(?:didn't|did not|couldn't|could not|don't|can't) (?:quite |fully |really )?"
    r"(?:catch|get (?:that|all|it|the|your)|hear|understand|follow|make (?:that |it )?out)",
    r"(?:say|try|give me|have) (?:that|it|those) (?:again|once more)|one more time|repeat|rephrase",
    r"slower|more slowly|louder|speak up|only (?:got|caught|heard)|(?:invalid|unrecognized) \w+",
    r"come again|pardon|missed (?:that|part|some|the|what)|breaking up|cut out|^sorry(?=\?)",
    r"not sure (?:i (?:understood|understand|follow|caught|heard)|what you)|trouble hearing",
)
HOLD = _any(
    rf"(?<!\bin ){_MOMENT}|hold on|hang (?:on|tight)|please (?:hold|wait)|bear with me"
    r"|stay on the line",
    r"i(?:'ll| will|'m going to| am going to) (?:\w+ ){1,2}(?:that|it|this|those|these)"
    r"(?: \w+){0,2} (?:now|for you|right away)|(?:a few|a couple of) (?:seconds|moments)",
    r"let me (?!know)\w+|let's (?:see|take a look|have a look)",
    r"i(?:'ll| will|'m going to| am going to) (?:just |now |quickly )?"
    r"(?:check|look|pull|see|find|go ahead|take a look|get that|do that|process|take care"
    r"|transfer)",
    r"^(?:\w+, |(?:alright|okay|sure|great) )?(?:i'm |i am )?(?:just |now |still )?"
    r"(?:checking|looking(?! at your)|pulling|processing|working on|transferring|connecting"
    r"|\w+ing (?:that|it|this) (?:\w+ )?now)",
)
UNFINISHED = re.compile(
    r"(?:[,:;—-]|\.\.\.|…|\b(?:and|but|or|the|a|an|of|your|because|is|are|um|uh)\.?)$"
)
FAREWELL = _any(
    r"good ?bye|bye|take care(?! of)|(?:have|enjoy) (?:a|an|the|your) (?:\w+ ){0,4}"
    r"(?:day|evening|night|afternoon|morning|weekend|one)"
)
TRANSFER = _any(
    r"transfer\w* (?:you|the call|your call)|connect\w* you|put\w* you through",
    r"(?:speak|talk) (?:to|with) (?:an? |one of our |our |the )?(?:\w+ ){0,2}"
    r"(?:human|person|someone|agent|representative|specialist|supervisor|manager|colleague|team)s?",
    r"be (?:transferred|connected)|a transfer",
)
REFUSAL = _any(
    r"(?:i|we)(?: \w+)? (?:can't|cannot|can not|couldn't|won't|can only|don't (?:offer|allow|have))"
    r"(?! (?:quite |fully )?(?:catch|get (?:that|all)|hear|understand|make out|undo|reverse|wait))",
    r"(?:i'm|i am|we're|we are|i was|i wasn't) (?:unable|not able|only able|able to only)",
    r"(?:not|isn't|aren't|wouldn't be|won't be) (?:\w+ )?"
    r"(?:allowed|possible|eligible|permitted|available|an option|something (?:i|we))",
    r"(?:can't|cannot|can only) be(?! (?:undone|reversed|used|reactivated|reopened))",
    r"more than (?:i|we|our \w+) (?:can|allows?)",
    r"(?:'re|are) (?:full|booked up|closed)|booked (?:up|out"
    r"|solid)",
    r"(?:isn't|is not|'s not) (?:in|working|free|open)|is (?:away|off|out of)|denied",
    r"(?:don't|doesn't|do not|does not) (?:qualify|allow|permit)",
    r"unavailable|ineligible|against (?:our )?policy",
    r"no (?:\w+ )?(?:availability|tables?|openings?|slots?)|fully booked|is (?:full|taken)",
    r"too (?:long|short|many|few|far|late)|(?:must|has to|needs to) be (?:at least|between)",
)
LIMIT = _any(
    r"(?:the (?:most|longest|shortest|best)|maximum|minimum|limit) (?:\w+ ){0,4}(?:is|can)|exceeds",
    r"only (?:up to|go|offer|allow)|at most|no more than|caps|capped|limited to|limits",
    r"(?:is|over|above|beyond) (?:the|our) (?:most|longest|maximum|limit)",
)
"""A refusal to a caller who named a figure, and an answer to one who did not."""

REGRET = _any(r"unfortunately|i'm afraid|i am afraid|sorry,? but")
DECLINED = _any(
    r"(?<!be )(?<!being )(?<!n't )(?<!not )declined",
    r"(?:didn't|did not|wouldn't) go through|(?:has|is) expired|insufficient funds",
    r"turned (?:\w+ ){1,2}down|(?:didn't|did not) (?:clear|approve|accept)",
    r"(?:wasn't|was not) (?:accepted|approved|successful)",
    r"(?:couldn't|could not|wasn't able to|was unable to) (?:be )?(?:process|charge)(?:ed|d)?",
    r"(?:payment|charge|card|bank|issuer) (?:has |was )?(?:failed|rejected|refused|unsuccessful)",
)
"""A payment failed."""

NO_MATCH = _any(
    r"(?:\w+n't|not|no) (?:\w+ ){0,2}match\w*|verification (?:failed|was unsuccessful)",
    r"no (?:account|record|customer)s? (?:was )?found|not found",
    r"(?:couldn't|could not|can't|cannot|unable to|n't able to|not able to) (?:verify|find|locate)",
)
"""The details given were not accepted."""

DONE = _any(
    r"(?:i|we)(?:'ve| have) (?:now |just |successfully )?"
    r"(?!verified|confirmed your identity|located|pulled|noted|checked|looked)"
    r"(?:\w+ed|set|made|sent|put|frozen|taken|paid)",
    r"(?:has|have) (?:now )?been (?:successfully )?(?!verified)\w+|(?:is|are|'re) now(?! verified)",
    r"(?:is|are|'s|'re) (?:all )?(?:done|set|booked(?! up| out| solid)|confirmed|cancell?ed"
    r"|scheduled|complete"
    r"|frozen|paid|active|on (?:its|the) way|taken care of)",
    r"^(?!verification|identity)\w+ (?:complete|received|processed|posted|frozen|cancell?ed|booked"
    r"|extended|ordered|applied|successful)|i (?:just )?(?:froze|sent|ordered|cancell?ed|booked)",
    r"went through|gone through|was successful|^done",
)
PLEASANTRY = _any(
    r"(?:you(?:'re| are|'ve been| have been)|(?:your \w+|that|it)(?:'s| is| has been)) "
    r"(?:now |all |successfully |fully )*(?:verified|authenticated)",
    r"(?:verified|confirmed|verifying|confirming) (?:you|your \w+|that|those details)",
    r"your identity (?:is|has been) confirmed|verification (?:is |was )?(?:complete|successful)",
    r"(?:found|located|pulled up|have|got|see) your (?:account|details|record|profile|file)",
    r"(?:that|everything|it) (?:all )?(?:matches|checks out)",
    r"(?:thanks|thank you)(?: so much| very much)?(?: for [^,.]*)?(?:,? [\w']+(?:"
    r" \w+)?(?=[,.!]|$))?",
    r"(?:this is|my name is|you've reached|welcome to|you're speaking|speaking)[^.]*",
    r"(?:i can|i'd be|i'll be|i'm|i am|i would be)? ?(?:\w+ )?(?:happy to|glad to|here to)[^.]*",
    r"i can (?:\w+ )?(?:help|assist|do that)[^.]*|(?:sorry|apolog\w+) (?:for|about|to hear)[^.]*",
    r"(?:i'm|i am) (?:still |right )?here|i understand[^.]*|go ahead|got it|of course|no problem",
    r"good (?:morning|afternoon|evening)|one moment|all right|i'm sorry|let me [^.]*",
    r"hello|hi|yes|okay|ok|sure|great|perfect|alright|certainly|absolutely|sorry|wonderful|right",
)
"""Words that keep a call pleasant and answer nothing."""

ONLY_ASKING = re.compile(
    r"\b(?:how much|why|when(?:'s| is| was| does| will)|who(?:'s| is)|what(?:'s| is| do i owe))\b"
)
"""In a request: it seeks information, not a change."""

WANTS_CHANGE = _any(
    r"(?:like|want|need|love|have) to (?!know|ask|check|understand|find|hear|see)\w+|please \w+",
    r"(?:can|could|may) (?:i|you|we) (?!tell|explain|check|ask|know|remind|look)\w+",
)

MORE = _any(r"else|more|further|other|additional|all|everything|that|any questions|next|set|done")
"""In an invitation: the last request is taken to be over."""

EXTRA = _any(r"also|as well|too|another|other|instead|while (?:i|we|you)")
SAME_MATTER = _any(
    r"go ahead|proceed|continue|confirm|finali[sz]e|agree|accept|sure|(?:do|set|book)"
    r" (?:it|that|this)"
)
"""In an offer: it is about the request in hand."""

ASIDE_OFFER = _any(r"(?:you|i) (?:also|rather)|instead|as well|while (?:i have you|you're)")
"""In an offer: it is of an extra or a substitute."""

ANOTHER = _any(r"(?:another|other|different|alternative) (?:day|date|time|slot)")
"""In a question: what the caller wanted cannot be had."""

ANYWAY = _any(r"still (?:want|like|wish)|anyway|regardless")
"""In an offer: what came before was a warning, not a refusal."""

ENQUIRY = _any(r"to (?:know|find out|hear|check|understand)|asking|calling about|wondering")
MOVING = _any(r"move|reschedule|change|push|switch")

PROPOSAL = _any(
    r"would|could|(?:i|we) can (?!see|confirm|tell|help|assist)\w+|you'd|you want|to confirm",
    r"(?:i|we)(?:'ll| will|'m (?:going|about) to| am (?:going|about) to)",
)
"""In a statement: it describes a change that waits for a yes."""

RECAP = _any(
    r"now that|since|thanks for|thank you for|you(?:'ve| have| already)|don't|do not|no need",
    r"(?:is|was|are|were) (?:now|already)|(?:has|have) been|if (?:that|it|this) (?:doesn't|fails)",
)
"""In a clause: it mentions a step without asking for it now."""

ASSENT = re.compile(
    r"^\W*(?:(?:um|uh|oh|well|okay|ok|great|perfect|thanks)\W+)*"
    r"(?:yes|yeah|yep|yup|sure|absolutely|definitely|exactly|of course|correct|right\W*$|mm-?hmm"
    r"|(?:please )?(?:go ahead|do it|do that)|please do|let's do|i (?:agree|confirm|authorize)"
    r"|that(?:'s| is| would be|'d be|'ll be) (?:right|correct|fine|good|great|perfect|okay|it)"
    r"|that works|(?:that )?sounds (?:good|great|fine|right)|(?:okay|ok|fine|all right)\W*$)(?!\w)"
)
"""From a caller: it says yes."""

CLOSING = _any(r"that(?:'s| is|'ll be| will be) (?:all|everything|it)|nothing else|i'm all set")
"""From a caller: it has no more requests."""
