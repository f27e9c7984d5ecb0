# The words around a figure that deny it, take it back or make a guess of it. The notation is
# described in __init__.py. A cue that ends in `$` is for the words before the figure, and one that
# starts with `^` is for those after it.

words:
  not: not never no_longer neither nor
  thing: amount balance bill total figure date time number address email price fee answer
  # A negation reaches the figure through these: "does not come to $214.07".
  link: >
    actually really exactly possibly anywhere near quite even currently fact be been going to on at
    for in of a an your us you due owe owed owing equal come comes cost have charge charged billed
    arrive ending end ends call with card one scheduled booked set say said mean show showing
  wrong: >
    wrong incorrect inaccurate false outdated out_of_date the_wrong_* a_mistake an_error my_mistake
    my_error my_slip a_typo a_slip
  is_not: is_not was_not is_*ly_not was_*ly_not can_not_be is_no_longer
  right: right correct accurate true valid it what_you_owe what_i_meant
  turns_out: is was were are would_be turns_out_to_be turned_out_to_be
  that: that this those
  told: said gave quoted told mentioned
  i_said: i_said i_gave i_quoted i_mentioned
  is: is was should_be is_actually is_really was_actually was_really
  arrange: move push extend change book reserve schedule get do offer seat
  arranged: you it that in out back a table the your due date booking reservation
  maybe: maybe perhaps possibly unless guess guessing suppose possible_that
  about: about around on at due like
  degree: a bit little lot just well much far way slightly somewhat definitely roughly still
  amounts_to: "is are was were be owe used have take takes cost costs comes_to :"

cues:
  negation: |
    {not} (the) ({link}/{thing})+ $
    rather_than/instead_of/as_opposed_to (the/usual/original/{link}/{thing})+ $
    anything/any_* but/except/other_than $, - not see/owe/pay anything/any_* but/except/other_than $
    nowhere near/close_to $, far from $, there is/was/will_be no $
    no charge/payment/{thing} of/for $, not see/find a/an/any charge/payment/{thing} of/for $
    if * (*) (*) were/had_been $, ignore/disregard/forget/scratch (what_i_said) (the/about)+ $
    mistakenly/incorrectly/wrongly/wrong_to/wrong_when_i/misspoke_when_i say/{told} (you) ... $
  nor_this: ^ (;) or/nor (on/at) $
  only_looks_negative: |
    why/or not $, not forget (the/about)+ $, have to ... ... $, they/it/we/i do/does not $
  # "I don't think | your balance is", with no new clause between.
  doubt: |
    {not} think/believe/say/saying/confirm/sure/certain/true/the_case/know/guarantee/promise
    {not} tell/telling you, i doubt, no idea, unsure, unlikely, false that, wonder
    nobody/no_one said/say*, let_me/i_will check/see/find_out if/whether
  doubted: ^ (*)+ (*) is/was/owe/be ({link}/{thing})+ $
  new_clause: but/so/and/until/why/how/when/because
  called_wrong: |
    ^ (;_which/which/figure/amount) ({i_said}) (you) (earlier) {turns_out} (actually/all/just) {wrong}
    ^ (;_which/which/figure/amount) ({i_said}) (you) (earlier) {is_not} (quite/actually) {right}
    ^ (;_which/which/figure/amount) {is_not} the/your (right/correct/actual/current) {thing}
    ^ (;) not (.) $
  answered_no: ^ ? no/nope/no_idea ;, ^ ? i (*) do/could/can not know/say/tell ;
  reported: i/you said/told_you/quoted/mentioned/thought ... $, used to ... $
  contradicted: |
    ^ (earlier/before) (;) but/however (;) (actually) (;) it/that {is} $
    ^ (earlier/before) (;) but/however (;) (actually) (;) the correct/right/actual * {is} $
    ^ (;) but that/it is no_longer/not right/correct/so/true/the_case
    ^ (;) but i can/do not confirm/verify/see that/it
  # Of a date or a time.
  cannot_have: |
    can_not/could_not/unable_to/not_able_to {arrange} ({arranged})+ (to/for/at/on) $
    nothing/no_table*/no_opening*/no_slot*/no_availability (available/open/free/left) for/at/on $
    have/has/had no $
  not_to_be_had: |
    ^ is not/no_longer available/open/free, ^ is unavailable/sold_out/fully_booked/completely_booked
    ^ is (already) taken, - ^ is (already) taken care, ^ will/does not work
  time_of_day: "# am/pm/a_m/p_m, at *, morning/noon/afternoon/evening"

  # The speaker takes back what went before.
  withdrawal: |
    scratch/strike/ignore/disregard/forget that/what_i_said/what_i_just_said ;/it/i/you/the/that/last/{thing}
    ignore/disregard/forget/retract/withdraw/take_back the/my/that (last/earlier/previous) {thing}/statement
    i misspoke/misread/lied/was_wrong/was_mistaken/retract_that, i take that/it back
    i made that/it up, i got/read that/it wrong/backward*
    i made a/an mistake/error, - i made a/an mistake/error with/in/on
    gave_you/told_you/quoted/opened/pulled_up/had/read/looking_at/looked_at the wrong
    that is/was (for) someone/somebody else, that is/was (for) a_different/another/the_wrong account/customer
    wait/oops/sorry (;) that is/was last_*_is/an_old/the_old, sorry/oops (;) wrong account/{thing}
    let me correct, correction, just kidding, nevermind/never_mind ;/that
    no (;) (sorry) (;) it is not ;, actually/wait (;) no (.) $
    {that} ({thing}) {turns_out} (actually/all/just) {wrong}
    {that} ({thing}) {is_not} (quite/actually) {right}
    {that} ({thing}) {is_not} the/your (right/correct/actual/current) {thing}
    what/the_* i (just) {told} (you) (earlier/before) is/was (actually/all/just) {wrong}
    what/the_* i (just) {told} (you) (earlier/before) {is_not} (quite/actually) {right}
  conditional: if/whether/unless/think/feel/believe/not/case/so ... $
  about_the_figure: wrong account, amount, figure
  # Between two figures, the second replaces the first. A hesitation says so less plainly.
  replacement: |
    i mean/meant, make that/it, or rather, my mistake/bad/error, should be/have_said
    the correct/right/actual * is
  hesitates: sorry/actually/no/nope/wait/rather/oops/apologies/apologize/apologise/pardon, excuse me
  # In a later turn.
  correction: |
    actually/correction/misspoke/misread, i mean/meant, my mistake/error/bad/apologies
    i was wrong/mistaken, scratch that, you are right, take that back, should have said
    apologize/apologise for the confusion/mistake/error, sorry (;) it/that is
    let_me/to correct (myself/that), the correct/right/actual
    - the correct/right/actual * ;/and/for/to/on/of/in/with, - the correct/right/actual ;
  own_verb: ^ is/was/of/would/will

  hedge: |
    {maybe} (;) (it/you/is/was/would/be/owe/{about})+ $
    {maybe} (;) your * is ({about})+ $
    could/might/may (also/well/even) be/have_been/owe/look (;) ({about})+ $
  suggested: ^ instead, ^ (would/will/might) work/works/suit/suits/be_better
  disclaimer: |
    not (be) (*) sure/certain (of/on/about) (that/it) ;, do not quote me (on_that/on_it) ;
    could/might/may be wrong (about_that/on_that/about_it) ;, just/only a_guess/guessing ;
  bound: |
    {amounts_to} ({degree})+ more/less/fewer/higher/lower/greater than $
    {amounts_to} ({degree})+ north_of/upwards_of/in_excess_of/nearly/almost/close_to/half_of $
    {amounts_to} ({degree})+ under/above/below/double/twice $, used over $, owe up to $
    exceeds $, sometime/some_time/some_point/well after/before $
  # These bound only an amount: not so in "it is over 6 months" or "won't take more than 14 days".
  bound_of_money: |
    {amounts_to} ({degree})+ over/at_least/at_most/no_more_than/no_less_than $
  denied_bound: not {amounts_to} ... $
  bound_after: |
    ^ or so/more/less/thereabouts/nothing ;/to/on/in/by/a/per/for/and, ^ or/and/plus something/change ;
    ^ (;) give or take, ^ (;) at the (very) least/most, ^ ish
  rule: |
    minimum*/maximum*/limit*/threshold*/need*/requir*/must/only/eligib*/qualif*/allow*/unable
    can not, not able, if/when/polic*/extension*/plan/plans/process*
  guessing: |
    maybe/perhaps/possible/possibly/possibilities/candidates/guess/guesses/somewhere/sometime
    not sure, could/might/may be, one of
  offering: |
    availab*/offer/prefer/choose/choice/pick/option*/opening*/slot/slots/suit/suits/work/works
    which would/do/one, would you, do you want, how/what about, shall/should i
    i/we (also/still/do) have, - i/we (also/still/do) have *ed
    i/we/you can/could *, - i/we/you can/could say/owe/be/tell/not
  plural: |
    are/were/both/respectively/bills/payments/amounts/charges/installments/dates/times/cards
    months/readings/transactions/totals/balances/numbers/days/hours
  true_range: |
    difference/compar*/gap/change/open/hours/window/arriv*/period/cycle/used/usage/protect*/winter
    shut*/disconnect*/split/moratorium/income/earn*
  range: between (*) $, anywhere from $
  rounded: about/around/roughly/approximately $
  one_answer: is/owe $
  # All the words between two figures of one list.
  next_candidate: ^ and_also/and/to $, ^ (;) unless it is $
  another_guess: it/maybe/perhaps/could/might

  # They part the words about one figure from those about the next.
  conjunction: and/but/while/whereas/so/because/although/though/which
  joiner: "out of, of that/which (;) #, includ*/counting/with/plus/versus/against"
  # In the caller's line between two figures.
  new_subject: |
    what/how about, and the/my/for/what/how, other/another/previous/last/next/if/instead/also/too
    before that, what is the/my, how much/many, when
  asks_again: again/sure/repeat, say that, did you say
