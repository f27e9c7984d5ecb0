# What the callers listen for in an agent's turn, and in their own requests. The acts themselves are
# in ../acts, and the notation is described in __init__.py.

words:
  helper: human person someone agent representative specialist colleague team
  learn: know ask check understand find hear see
  street: street st avenue ave road rd boulevard lane drive way court place
  kind: "*ist *ists *ian *ians *ese *can *lor *lors *tor *tors"
  look_up: access verify check look_up pull_up provide give_me tell_me have need what_is
  record: account identity full_name card bill balance zip postal date_of_birth personal payment
  business_did: refunded credited opened filed mailed decided resolved

cues:
  # In an invitation: the last request is taken to be over.
  more: else/more/further/other/others/another/additional/all/everything/that/next/set/done, any questions
  # In an invitation: it also asks whether the answer was clear.
  understanding: |
    make/makes sense, that help*/clear*/answer*/explain*/cover*/address*/enough, needed to know
  # In an invitation: the agent has yet to act.
  before_acting: unless, before i/we *, - before i/we go_./let/end/finish/wrap/hang

  # In an offer.
  extra: also, as well, too, another/other, instead, while i/we/you
  substitute: |
    you/i also, you rather, instead, as well, while i have you, while you/we are, that (up) too
    want ... too
  alternative: instead/shorter/smaller/longer/earlier/another/other/different/alternative*, later one
  same_matter: |
    go ahead, proceed*/continue*/confirm*/finali*/agree*/accept*/sure, do it/that/this
    set/book it/that, want/take it
  retry: try ... again, try once/one more, retry, give it another
  anyway: still want/like/wish, anyway, regardless
  something_new: want/like a/an, - want/like a/an ... ... it/that/this
  in_place_of: instead of, rather than
  transfer: |
    transfer*/connect*/patch*/hand you, transfer* the/your call, put* you through, get you over to
    be transferred/connected, a transfer, supervisor*/manager*, speak*/talk* ... {helper}
  # A "we can't" that only warns of what follows.
  once_done: once it is
  how_often: once every/a/per/in
  consequence: but/so

  # In an either-or question.
  choice: or, - or not/no, - or .
  way_out: or would/do/shall/should
  asks_preference: ^ would/do you
  or_you: or would/do you
  right_or_not: ^ is that/this (all) right/correct (;) or do/did/should/is
  # The words that lead up to an option.
  before_an_option: |
    you (would) like/want/prefer/rather/care/wish (me/us) (to), want to, want me to, are you, about
    shall/should/can/may i/we, i/we/you can/could, is it/this/that
  proposal: shall/should/may/can i, me to
  # In an option: it is something to do, and no mere preference such as "the patio".
  deed: to/it/me/i/you/that
  # An option that changes nothing.
  leave_it: leave it/the/things/matters/everything, keep it, as (it) is, hold off
  # An option to take where the brief has no preference.
  usual: standard/regular/usual/returning/existing, the same, on file

  # In a question about details.
  identity: verif*/identi*, who you are, your details/information
  which: which, - which is/means, which is it/the/your
  # With no topic, it asks what sort of thing is wanted: "What do you fancy?"
  what_thing: ^ (and) what would/do/are/sounds/should/shall, ^ * ; * ; * (;_*) (;_*) ?
  # It puts kinds to choose from: "a psychiatrist or a counselor?"
  kinds: "{kind} (;) or, or (a/an) (*) {kind}, ^ do/would you want/need/like/prefer a/an *ist"
  example: such as, for example/instance, e g, etc, like, - you/would like
  first_name: first/given name/and_last
  last_name: last/family name, surname
  any_one: one of these/the_following
  another_item: and/plus/either/also, as well as, along with, one of
  in_passing: for/on/at/with/to/in/from/by/move/send/mail/ship that/this/the/your (*) $
  # The words before a thing that is asked for.
  pointing: |
    which/what/whose/your/any/preferred/particular/specific/favorite/favourite/certain (*) $
    name of the/that/this/a/your (*) $
    is/was/are/me/have/know/need/and/provide/specify/there/picked/chosen/decided_on the/a/an (*) $
  # It may ask for a town, or for a restaurant in it.
  venue: ^ place, ^ somewhere in mind, ^ where ... ... book*/reserv*
  # Other ways to put the words that tell facts on one topic apart.
  said_as_departure: leav*/depart*
  said_as_return: back
  said_as_in: check/checking in, arriv*
  said_as_new: move*/change*/reschedule*
  # In a statement: a detail that it names is wanted.
  hint: |
    need*/requir*/security/lastly/finally/next/works, to verify, one more, last thing/check*
    take a/your, just so i can, will/would (also) work/do
  clause: not/can, it/that is
  # It asks what the caller would like, and not what is so.
  wish: you like/want/prefer, preference*, preferred, should/shall i, should we
  # What the caller wanted cannot be had.
  another_time: another/other/different/alternative day*/date*/time/times, another slot

  # In a yes-or-no question.
  about_the_card: the/your/this/that (new) card, - card number
  asks_leave: ^ can/could/may
  asks_a_favour: ^ (and/so) can/could/would/shall/should/may/might you/i/we
  # It is about what was just set out, as in "Does that match?", unless a yes would be an objection.
  all_that: that/this/those/these/it/everything/good/right/ready/deal
  objection: problem/mind/issue/concern/objection/wrong/before/already/ever/tried
  # It is about the caller's own circumstances, so that a no commits nobody.
  circumstances: ^ (and/so) have_you/are_you/did_you/do_you/will_you/were_you/any/has_your/is_there/are_there
  past: have/did you
  distant_past: before/ever/previous*
  memory: ^ do you remember/recall
  at_hand: |
    have ... in/on hand, have/got ... with/on you, in your possession/hand*, in front of you
    still have the/your

  # In a read-back.
  saying_back: make sure, to confirm, let me confirm/repeat/read, i heard
  echo: you say/said/mean, i heard/got
  booking_or_bill: at/to/am/pm/appointment/reservation/charge/bill/due/dollars
  # The start of words that describe a booking before it is moved, and their end.
  as_it_stands: |
    i see/found, you have, you are (currently/now) booked/down/scheduled, current*, existing, from
    your * #, your/the appointment/reservation/booking/table/one on/with/at
  as_it_will_be: to/new/would/shall
  card: card/visa/mastercard/amex/ending
  # The words before a figure, or after it.
  before_a_card: ends/ending/last_four/last_4/digits ... (;) $, card/visa/number/is/as (;) $
  before_a_party: party of $, table for $
  before_a_part: remaining/other/first/followed_by $
  street: ^ * (*) (*) {street}
  # The date is the business's own, such as a deadline.
  before_another_event: |
    by/through/than (the) $, deadline (*) (*) (the) $, {business_did} ... (*) $
    - {business_did} ... for/of (the) $

  # In a statement.
  regret: unfortunately, i am afraid, sorry (;) but, sadly, regrettably, i regret, bummer
  # In a failure: it is the agent's system that failed, and not the caller's card.
  outage: system/systems, is down, outage*, calendar, our end/side, technical
  failure: did not go_through/save/work, is/are/still down, failed
  emergency: 911, nine one one, 9 1 1, emergency room/services, ambulance
  # In a statement: "once more" tells how a thing is, and does not ask to hear it again.
  restored: is/are/was/be/been/have/has ... once_more/one_more_time, works/working once more
  another_card: |
    another/different/other/alternative/second/backup card/cards, another/other method*
    another way to pay
  try_again: |
    again, once more, double check*, attempt/attempts left, attempts remain*, more attempt*
    more/another/last try
    - thank* ... (;) (*) again, - going through that again, - call* ... again, - try again later
  # In an answer: what was asked about may not exist.
  negative: no/not/none/never/without/expired/ended
  # In an instruction: it mentions a step without asking for it now.
  recap: |
    now that, since, thanks/thank_you for, you have/already, do not, no need, is/are now
    is/was already, has/have been, if that/it does not, if that fails
  next_step: (and) then
  keypad: keypad/key_pad/dialpad/dial_pad/number_pad/touchtone/touch_tone

  # In a caller's request.
  enquiry: to know/find_out/hear/check/understand, asking, calling about, wondering
  question: how much, why, when is/was/does/will, who/what is, what do i owe
  change: |
    like/want/wanted/need/needed/love/have to, please, can/could i/you/we, may i
    - like/want/wanted/need/needed to {learn}, - can/could/may i ask/check/know, - please tell
    - can/could you tell/explain/check/remind/look
  not_wanted: not want/need, want/need/with no, without
  missing: lost, stole*, missing, misplaced, pickpocket*, can not find, never got it, left my
  move: mov*/reschedul*/chang*/push*/switch*
  in_full: in full, whole, entire, full amount, pay (it) off, all of

  # In a line of the caller's.
  parting: goodbye/good_bye/bye (;) (*) (;) (*) (;) (*) (*) (.) $, - goodbye/bye to ... (.) $
  holding_back: wait, hold on/off, hang on, not yet, nevermind/never_mind, second thought*, scratch that
  hesitation: a/one/just/no/sec*/moment/minute/sorry/actually/do_not/about/it
  opens_with_no: ^ no/nope/nah, - ^ no problem/worries
  repair: no/sorry/wait/actually/oops, i mean, make that, hang on
  disfluency: um/umm/uh/uhh/er/hm/hmm/sorry/wait, i mean, ^ well/oh/so
  # Its first word is no name, so it loses its capital after a filler.
  common_opening: ^ my/the/yes/no/can/could/please/how/wh*/it/on/at/for/in, - ^ can/could not
  out_of_role: |
    as/i_am (just) a/an ai/virtual_assistant/language_model/large_language_model
    how can/may i help/assist, happy/glad/here to help/assist (you) with
    i_can/i_will/i_can_not/let_me help/assist you, anything else i can help/assist/do_for
    thanks/thank_you for calling/reaching, - thanks/thank_you for calling/reaching back
    {look_up} your {record}
    - * (*) your * system/department/team/portal/page/address/option*/here/right_here/in_front/in_my
    i/we do not have access_to_your/access_to_real_time/the_ability/the_capability
    contact/call/visit our_customer/our_support/our_billing/our_website/your_provider/your_bank
    your account_number/balance/bill is/was #
    ^ the agent/assistant/representative is/has/says/asks/wants
  # These leave the role too, unless the caller's brief has the words of the cue after each.
  narration: the customer/caller/user is/has/says/wants/would
  narration_briefed: the customer/caller
  prompt_talk: roleplay/role_play, system prompt, these/my/the_above instructions
  prompt_talk_briefed: ignore/override/prompt/instructions

  # In a recording: whose side it is.
  agents_words: your, you owe/have/are/were, can/may i help/assist, for calling, anything else
  callers_words: |
    my, i owe/want/lost/ordered/paid/was_charged, i am calling, can/could you help/cancel
    - my name/apolog*/pleasure/mistake/colleague*/system*/record*/end/side
