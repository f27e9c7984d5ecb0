# How a question is built, and what kind it is. The notation is described in __init__.py.

words:
  wh: what which when where whereabouts who whom whose why how
  modal: do does did would will can could shall should may might ought are was were am
  person: you i we
  at: at in on for to from under with
  lead: and so or okay also now just

cues:
  wh: "{wh}"
  wh_first: ^ (and/so) ({at}) {wh}
  polar: ^ ({lead}) (;) ({lead}) (;) {modal}/is/has/have/any

  # A question begins at either of these, wherever in the sentence they are.
  wh_order: |
    {wh} ... ... {modal}/have {person}, {wh} (*) (*) is/are/was your/the
    what/which time/date/day/kind/type/sort/name/one/card/else
    in/at/on/for/near where/which_*/what_* ./and
    - is {wh} ... ... {modal}/have {person}, - is {wh} (*) (*) is/are/was your/the, - is {wh} *
    - which *s the/your/it ... ... {modal}/have {person}
    - {wh} is_due/was_due/is_why/is_a/is_an/was_a/# ... ... {modal}/have {person}
  verb_order: |
    {modal} {person}, have you, is/are/was there, ^ name/specify/choose/pick/select/provide the/a/an/your
    - so/we/i/to {modal}/have {person}, - should you, - it/they is/are/was there ;
    - will/can/do/now/already/currently/still have you
  # A question begins here, if a clause does.
  question_opening: |
    ({at}) {wh}, is/was/does/would/will/did/has that/this/it/your/the/everything, press, any *
    - ({at}) {wh} i/you/we/it/the/your/that/they/this/a/means/is_due/is_why/was_due
    - * ; which, - ahead and press/did_*, - any time, - any * (*)+ will/are/is/get/gets
  # A question or a request begins here, though its word order does not show it.
  opener: |
    please provide/give/tell/say/confirm/enter/key/state/spell/repeat/read/share/verify/specify
    please name/choose/select/pick/describe/indicate/mention/suggest/inform/clarify
    kindly, just say/give/tell/confirm, go ahead and tell/give/say/read, tell/give/read me
    let me have/get your, let me grab, let us start with your, enter/state your
    let me know your/the/a/what/which/where/when/how/whether
    let me know if that/i_should/you_want/you_would_like
    i/we (will/would) (just/also/still/first) need, i am going to need, i (will/shall) require
    i will (just) take a/your name/phone, i want/would_like to know, all i need is
    want me to, say/reply yes, yes or no
    sound/sounds good/okay/right, is it okay/all_right/the, is this where/the, is all of that
    is that right/correct/okay/all/still/the/where/what/so, is/does everything, does that
    would that be/work/help, if there is anything, okay to, okay if i, what works, good to proceed
    if you are happy/okay/sure, mind giving/saying, anything else/more, how/what about, how many
    how does that sound
    - give me a moment/second/sec/minute, - give me one/just_a, - i (will/just) need a moment/second/minute
    - you want me to, - sounds good, - that/it sound good, - is how many, - is okay to
    - kindly allow/hold/note/call/contact/wait, - before anything else, - not ... anything else
    - i/we (will/would) (just/also/still/first) need to, - i am going to need to
    i/we (will/would) (just/also/still/first) need to know/verify/confirm/get/ask
    i am going to need to know/verify/confirm/get/ask
    - please/just give ... (*) a/an call/ring/try/shout, - please/just tell them/her/him/your
  # The opening of a question whose rest looks like another: "Could you | give me".
  half_a_question: ^ * {wh} * $, ^ {modal} you (*) $
  # It makes a question of the words before it: "Four two, correct".
  tag: |
    * (;) please ., right/correct/okay/yes ., * go ahead ., you confirm ., all good .
    - is/all right/correct/okay/yes ., - will/can/i/we/to/so/me/us go ahead ., - is/are all good .
  exclamation: |
    ^ (*) (;) (*) (;) what a/an ... (;) (*)+ .
    ^ (*) (;) (*) (;) how (very) * (;_*/for_you/that_is/that_must_be) .
    - ^ (*) (;) (*) (;) how (very) many/much/long/come/soon/early/late/so (;_*/for_you) .
  relative_clause: which will/would/is/also, which *s the/your/it/out
  and_or: and/or
  # Words that may stand around the name of a detail, in a question that is little more.
  around_a_topic: |
    ^ (now/so/okay/then/also/just) (now/so/then/also/just) your/the/a/an/preferred (preferred)
    ^ now/so/okay/then/also/just, first/too/next/on_file/on_the_account $
  verb: is/are/was/were/has/have/will/thank/thanks/no/*ed
  pointer: that/this/it

  # It asks for consent. These would mean nothing in a statement.
  consent: |
    would you like/wish, can/may i/we, should it/the, go ahead, proceed*, good/ready to go
    are you ready to, are you able to do/pay, do you understand, does/would/will ... work
    does/would ... suit, would ... help, how/what about, if you like/want/would_like
    okay/ready/good/want/wanted to, ^ (so/and) want, confirm and/so i, confirm before
    confirm to proceed, is that good, your confirmation, acceptable/agreeable/satisfactory
    your preference that, your wish/leave, happy for me
    - can/may i have/get/take/ask/know/grab/confirm/verify/start_with/check_your/please/also/just/first
    - can we verify/start_with, - go ahead and tell/give/say/read/spell/provide, - go ahead with your
    - how/what about your, - would_you_like/want to give, - your confirmation number/code
    - ^ (so/and) want (to) give/tell/read/shoot
  own_deed: me to, shall/should i
  how_about: ^ how/what about, - how/what about another/a_different
  # In a yes-or-no question: it really asks which.
  preference: |
    particular*, specific*, a/any certain, preferred, preference*, in mind, favorite*/favourite*
    have you picked/chosen/decided/selected
    - your preference that, - keep*/bear* ... in mind, - that in mind
  is_that: ^ is/was that/this/it/your/the
  # Before a question word: "Is that still | where you live?"
  points_back: ^ is/was/would/will that/this/it (*) $
  # It asks for news, as in "Has it turned up yet?", unless it has a word that confirms.
  side_question: |
    ^ is/was this/it a/an/for_a/for_an/your_first/you_who, ^ could/might it/some*/any* *
    ^ has it/the/your, ^ is the ... ... at all
    - ^ is/was this/it a/an/for_a yes/go/deal
  confirming: "#, one/right/correct/okay/that/mean/say/want/work"
  again: ^ sorry ? $, again (?) $
  # At the end of an answer: it asks only whether that was understood.
  all_good: ;/we/you/that/sound/sounds/all okay/all_right/good/cool/fair/got_it/understand/understood .
  you_want: you (would) want/like

  # Something is being done, as in "pushing that through", unless a verb follows.
  ongoing: |
    being *, - while it is being *, ;/i_am/we_are (just/now) *ing
    - ;/i_am/we_are (just/now) *thing/thing/seeing/showing/looking_forward
  main_verb: is/are/will/has
  # The opening of "Booked: Friday at 9" or "Done, you owe nothing".
  deed_done: ^ *ed/done/paid/frozen/set ;
  # After "let me check": it goes on to the answer, or says what is looked for.
  finding: is/are/was/has/owe, - is/are/was being
  looked_for: if/whether/what/which/while/when
  filler: |
    hello/hi/hey/there/yes/yeah/okay/sure/great/perfect/certainly/absolutely/definitely/wonderful
    (all) right, (i_am/so) sorry, thank*, thank you, so/very much, got it, of course, go ahead
    no problem/worries, oh/well/hmm/um/uh/er/so/and/good/excellent/awesome/understood/noted
    you are, you have been, now/all/first
