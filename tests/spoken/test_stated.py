"""What a speaker commits to. In each text, [a figure] stands and {a figure} does not."""

import re
from datetime import date

import pytest

from vamos.spoken import find_figures, stated_figures, verbalize

TODAY = date(2026, 3, 2)

DENIALS = """
It is not {$214.07}.
Your balance isn't {$214.07}, it's [$241.07].
It's [$241.07], not {$214.07}.
You don't owe {$214.07}.
You do not have a balance of {$214.07}.
You owe [$50] rather than {$214.07}.
I moved it to [March 20th] instead of {March 3rd}.
It's neither {$212} nor {$213}.
It is not {$212} or {$213}, it is [$214].
I don't think your balance is {$214.07}.
I can't confirm that you owe {$214.07}.
{$214.07} is not your balance.
{$214.07} is wrong.
Is it {$214.07}? No, it's [$241.07].
It is no longer due on {March 3rd}.
It won't be {$214.07}.
It can't be {$214.07}.
Not the card ending in {4242}.
You said {$200}, but it's [$214.07].
I mistakenly said {$214.07}.
Please disregard the {$214.07}.
Your balance is definitely not, I repeat, not {$214.07}.
Your balance is {$214.07}. Actually, it's not {$214.07}.
It would be wrong to say you owe {$214.07}.
There's no {$25} fee.
If your balance were {$214.07}, you'd need a plan.
The email is not {ann@example.com}.
"""
NEGATION_ELSEWHERE = """
I can't extend it past [March 3rd].
No, you owe [$214.07].
You owe [$214.07], which is not past due.
[$214.07] is not overdue.
It isn't due until [March 3rd].
You haven't paid the [$214.07] yet.
I couldn't process your payment of [$50].
Don't forget the [$50] down payment.
It's not overdue and the balance is [$214.07].
It must be no later than [March 3rd].
Why not [7 pm]?
You owe [$214.07]. If that's not right, tell me.
You owe [$214.07]. Don't forget that you can pay online.
Your balance is [$214.07]. Your last bill was not {$214.07}, it was [$120].
I'm not sure why your bill is [$214.07].
You don't have to pay the full [$214.07].
You don't owe [anything].
Is there anything else besides the [$50]? No, okay.
"""
RETRACTIONS = """
It's {$214.07}, sorry, I mean [$241.07].
It's {$214.07}, no wait, [$241.07].
It's {$214.07}, or rather [$241.07].
You owe {$214.07}. Scratch that.
You owe {$214.07}. Let me check again. Sorry, that was wrong.
You owe {$214.07}. I misspoke. Your balance is [$241.07].
Your balance is {$214.07}. Sorry, your balance is [$241.07].
Your balance is {$214.07}. Actually, it's [$241.07].
Your balance is {$214.07}. Actually, it's [$241.07], due on [March 3rd].
You owe {$214.07} by [March 3rd], sorry, I mean [$241.07].
You owe [$214.07] by {March 3rd}, sorry, make that [March 4th].
January was [$120]. February was {$120}, sorry, [$135].
Your balance is {$214.07} and your last bill was [$120]. Correction: your balance is [$241.07].
Your balance is {$214.07}. My apologies, the correct amount is [$241.07].
Your balance is [$214.07]. Actually, [$100] of that is overdue.
Your balance is [$214.07]. Sorry, the minimum payment is [$50].
Your balance is [$214.07]. I'm sorry, I can't take [$5].
Your balance is [$214.07]. Sorry for the wait. Your last bill was [$120].
It's [$214.07], I mean it.
It's [$214.07], sorry, [$214.07].
Your balance is {$214.07}. No it isn't.
Your balance is {$214.07}. Actually, no.
Your balance is {$214.07}. Anything else? Oh, the amount I gave you earlier was wrong.
Your balance is [$214.07]. I made a mistake with the spelling of your name.
Your balance is [$214.07]. The zip code doesn't match, so that is not correct.
A table for {two}, sorry, [three] people.
"""
RECITALS = """
It's {212}, or {213}, or {214}.
It's {$212} or {$214.07}.
Your balance is either {$212} or {$214.07} right now.
Maybe {$212}, maybe {$214.07}.
It could be {$214.07}.
It is between {$200} and {$214.07}.
Your balance is {$212}. Your balance is {$213}. Your balance is {$214}.
Your balance is {$212}. You owe {$213}. It's {$214}.
Is it {$212}? Is it {$213}?
It's {$212}, {$213}, {$214}.
Your balance is {$212}, {$213} and {$214}.
It's {$212} {$213} {$214}
The possible amounts are {$212}, {$213} and {$214}.
It is due on {March 3rd}, {March 4th} or {March 5th}.
It's due {March 3rd}. It's due {March 4th}.
You get {14} days or {15} days or {16} days.
You get {14}, {15} or {16} days.
Your table is at {7 pm} or {8 pm}.
You owe {$212} by [March 3rd]. You owe {$213} by [March 3rd].
Your balance is {$212}, or your balance is {$214}.
It's {ann@example.com} or {anne@example.com}.
Your balance is {$212} or {$214}, would you like to pay it?
Your bills are fine and the balance is {$212}, {$213}, {$214}.
It might be {$212}, but it might also be {$214}.
"""
LISTS = """
January was [$120], February was [$135].
Your last [three] bills were [$120], [$135] and [$140].
Your last bills were [$120], [$135], [$140].
Your bills:\\n- [$120]\\n- [$135]
It was [$120] in January and [$135] in February.
For January, it was [$120]. For February, it was [$135].
It went from [$120] to [$135].
The difference between [$120] and [$135] is [$15].
I have [7 pm] or [7:30 pm] available.
Would you like the card ending in [4242] or [1881]?
You can pay [$50] now or [$214.07] in full.
We are open between [9 am] and [5 pm].
Your overdue balance is [$100]. Your balance is [$214.07].
Your balance is [$214.07]. I took [$50]. Your balance is now [$164.07].
Your balance is [$214.07]. After that payment, your balance is [$164.07].
On [March 3rd] you pay [$50]. On [April 3rd] you pay [$50].
It's due [March 20th]. That's [Friday].
It's due [tomorrow], or [March 3rd].
That's [6] payments of [$35.68], and [$50] down.
You used [850] kWh in January and [790] kWh in February.
A table for [12], [7 pm], [March 3rd].
Your balance is [$214.07]. Again, that's [$214.07].
It's [$120] plus [$15], so [$135].
Your balance was [$214.07]. It's [$164.07].
You paid [$120] and [$135].
Your new due date is [March 20th], moved from [March 5th].
"""
CASES = [
    line.replace("\\n", "\n")
    for block in (DENIALS, NEGATION_ELSEWHERE, RETRACTIONS, RECITALS, LISTS)
    for line in block.strip().splitlines()
]


@pytest.mark.parametrize("marked", CASES)
def test_only_the_committed_figures_are_stated(marked):
    text = re.sub(r"[][{}]", "", marked)
    every = re.findall(r"[\[{](.*?)[\]}]", marked)
    assert [figure.text for figure in find_figures(text, TODAY)] == every
    stated = stated_figures(text, TODAY)
    assert [figure.text for figure in stated] == re.findall(r"\[(.*?)\]", marked)
    in_words = stated_figures(verbalize(text), TODAY)
    assert [figure.value for figure in in_words] == [figure.value for figure in stated]
