# The things that businesses ask callers for. The fields are those of `Topic` in topics.py, and
# `named` and `asked` are written like cues. A question is matched from the top, and each of its
# words is used once, so keep the specific topics first.

words:
  number: number no id code
  phone: phone telephone cellphone cell_phone mobile cell contact callback call_back
  latest: last latest most_recent recent newest previous current
  holder: account customer member membership policy client patient user
  order: booking reservation order case ticket claim tracking
  people: >
    people person persons guest guests diner diners seat seats adult adults traveler* traveller*
    passenger* ticket tickets cover covers
  place: >
    location* city cities town towns area areas region regions neighborhood* neighbourhood* place
    places district* locality locale vicinity metropolis metro municipality suburb suburbs
  whose: customer caller account account_holder holder cardholder card_holder patient guest my
  which: which what preferred particular specific
  venue: venue establishment eatery business merchant store shop company vendor retailer spot
  kind: >
    type types kind kinds sort sorts style styles variety class category categories genre* field
    fields

topics:
  birth:
    named: birth*, dob, born
    asked: date/day of birth, birth date/day, birthdate/birthday, dob/d_o_b, (when) were_you/you_were born
    kind: date
    sentence: My date of birth is {value}.
    identifies: true

  ssn:
    named: ssn, social
    asked: |
      social (security) (number), ssn, last four/4 (digits) of your social/ssn (security) (number)
    kind: digits
    sentence: My {label} is {value}.
    identifies: true

  email:
    named: email/e_mail
    asked: email/e_mail (address)
    kind: email
    sentence: My {label} is {value}.
    identifies: true

  phone:
    named: phone, telephone, mobile, cell, callback
    asked: |
      {phone} {number}, last four/4 (digits) of your {phone} {number}, best/good number
      number ... reach/call/contact/text, (your/a) phone/telephone/cell, your/a mobile
      - on/over/of the phone/telephone, - by phone/telephone, - phone/telephone call/line
    kind: digits
    sentence: My {label} is {value}.
    identifies: true

  postal_code:
    named: zip*, post code, postcode, postal*
    asked: |
      zip, zip_code/zipcode/postalcode/postal_code/post_code/postcode
      zip/postal/post code of/on/for/from your/the (*) address
    kind: digits
    sentence: My {label} is {value}.
    identifies: true

  bill_total:
    named: "{latest} (*) bill/statement/invoice, bill/statement total/amount"
    asked: |
      amount/total/how_much ... {latest} (*) bill/statement/invoice, bill (is) amount/total
      {latest} (*) bill/statement/invoice (is) amount/total
    kind: money
    sentence: My last bill was {value}.
    identifies: true

  name:
    named: |
      ^ ({whose}) (full/first/last/family) name/surname (on_*) $
      ^ fullname/firstname/lastname/familyname/customername/callername/accountname/patientname/guestname $
    asked: |
      (full/first_and_last/first/last/family) name/surname
      (full/first_and_last/first/last/family) name (as_it_appears) on/of/for the/your/this account/card/bill
      account_holder/card_holder/cardholder/accountholder is name, account holder, accountholder
      who/whom am_i/i_am/do_i_have/is_calling/is_this, i am speaking with ., who * ... (*) under/for
      - maiden name, - name of the/that/this/a/your
      name of the/that/this/a/your account*/card*/person/customer
    kind: name
    sentence: My {label} is {value}.
    identifies: true

  expiry:
    named: expir*
    asked: expir* (date)

  card_secret:
    named: cvv, cvc, security code, pin
    asked: cvv, cvc, security code, pin
    kind: digits
    sentence: My {label} is {value}.
    identifies: true

  card:
    named: |
      card (ending/number/on_file) (digits) $, last four/4, last4/lastfour, payment method
    asked: |
      last/final four/4 (digits/numbers), last/final four/4 (digits/numbers) of/on/from * (*) (*) card
      (credit/debit/payment) card/cards (number), payment method, method/form of payment
      how * (*) (*) (*) pay/paying, - how much ... pay/paying
      visa, mastercard/master_card, amex, american express, discover card, discover ;/or
    sentence: The card ending in {value}.
    identifies: true

  account:
    named: "{holder} {number}, ^ account $"
    asked: |
      {holder} {number}, number on/of/for your/the account, which/what account
      the/your/that/what/and number, - the/your/that/what/and number of/in, - the/your/that/what number for
    or_else: [phone, card]
    sentence: My {label} is {value}.
    identifies: true

  reference:
    named: reference, confirmation, {order} {number}
    asked: reference, reference/confirmation/{order} {number}
    sentence: My {label} is {value}.
    identifies: true

  address:
    named: address, street
    asked: |
      address, street, where * (*) (*) (*) live*/located/go*/send*/sent/mail*/ship*/deliver*
      - this address, - that address your/the
    kind: text
    sentence: My {label} is {value}.
    identifies: true
    or_else: [place]

  party:
    named: party, group, head count, headcount, {people}
    asked: |
      how many (*) {people}/of_you/in/will/are/is/for/shall/should/would, for how many
      how big/large, party/group/table/what size, size of the/your *, number of {people}
      number in the/your *, head count, headcount, joining you, just you/yourself, just the * of you
    kind: number
    sentence: For {value} {unit}.
    or_else: [count]
    units: [people, person, guest, diner, seat, adult, traveler, traveller, passenger, ticket, cover]

  months:
    named: month/months, installment*, term, payments
    asked: |
      how_many/number_of (*) months/installments/payments, term/terms, plan/what/which length
      length of the/your (*) plan/arrangement
    kind: number
    sentence: '{value} months.'
    units: [month, installment, instalment, payments]

  days:
    named: days, nights, extension, stay length
    asked: how_many/number_of (*) days/nights
    kind: number
    sentence: '{value} {unit}.'
    or_else: [duration, date]
    units: [day, night]

  duration:
    named: duration, length, hours, minutes, weeks, years
    asked: how long/far, how much (more/extra) time/longer, duration, what period
    sentence: '{value} {unit}.'
    or_else: [days, months]
    units: [hour, minute, week, year]

  count:
    named: number of, count, quantity, rooms, bags
    asked: how many (*), number of *, quantity
    kind: number
    sentence: '{value} {unit}.'
    or_else: [party, months, days]

  right_amount:
    named: correct/right/expected/agreed amount/price
    asked: |
      correct/right/expected/agreed amount/price/total, (how_much) overcharged (by) .
      how much ... overcharged (by) .
      what/how_much (*) (*) (*) should/supposed/expect* ... been/charged/paid/to_pay/to_be
    kind: money

  amount:
    named: amount, price, cost, total, budget, deposit, payment $
    asked: how much, amount, price (range), budget, total, sum
    kind: money
    or_else: [bill_total]

  time:
    named: time, hour
    asked: |
      time/times (of_day/of_the_day/slot), timing, hour/hours, part of the/that day, o'clock, slot
      lunch or dinner, how early/late, earlier or later (in_the_day), morning or *
      - this/first/same time/times/timing
    kind: time
    sentence: At {value}.

  date:
    named: date, day, check in/out, checkin/checkout
    asked: date/dates, day, what/which days/night/evening, - nice/good/great day
    kind: date
    sentence: On {value}.
    or_else: [days]

  when:
    named: when
    asked: |
      when, how soon, availability, you free/available
      what (*) (*) work/works/suit/suits/good/best/convenient (*) (for) you
    sentence: '{value}.'
    or_else: [date, time, days]

  origin:
    named: |
      origin/from (city/station/airport/location), depart* city/station/airport
      pickup/pick_up location/city
    asked: |
      where/what_*/which_* (*) ... from/leav*/depart*/start*, from where/which_*/what_*, origin
      departure/starting city/point/location
    kind: text
    sentence: From {value}.
    or_else: [place]

  destination:
    named: destination/^_to (city/station/airport/location), arrival city/station/airport
    asked: destination, where (*) ... going/go/heading/headed/travel*/fly*, where to, to where
    kind: text
    sentence: To {value}.
    or_else: [place]

  category:
    named: category, type, kind, cuisine, genre, specialty/speciality, style, service $, food
    asked: |
      {kind} (of_*/of_a_*/of_an_*)
      cuisine*, food/foods, dish/dishes, fare, specialt*/speciali*, practice area, area of *
      mood for, crav*, hungry for, feel like, taste for, flavor*/flavour*, help with ;
      branch/form of *, - branch/form of pay*/id*, what and, where and what ;, what/which service
      what * ... eat/eating, serve, or something else
    kind: text
    sentence: '{value}, please.'

  place:
    named: "{place}, part of town/the_*"
    asked: |
      {place}, where, whereabouts, somewhere/anywhere, part of town/the_*, located, near, branch
      you looking/searching in, - you looking/searching in ;/to/the/your
    kind: text
    sentence: In {value}.
    or_else: [destination, origin, venue]

  venue:
    named: restaurant, venue, hotel, merchant, store, shop, business, clinic, theater/theatre, salon
    asked: |
      {which}/name_of_the/name_of_that/name_of_a {venue}
      who * ... from, is it called
    kind: text
    sentence: It's {value}.

  person:
    named: doctor, provider, therapist, dentist, stylist, physician, recipient, payee
    asked: |
      who/whom, {which} doctor/provider/physician/practitioner/clinician
    kind: text
    sentence: '{value}, please.'

  reason:
    named: reason, problem, issue, purpose, symptom*, complaint
    asked: |
      why, reason, grounds, basis, nature of, purpose, describe, wrong with, tell me more
      what happened/went_wrong, what is up/off with, what is the deal/story/problem/issue/matter with
      what is/was wrong, what is/was it/this/the_* for/about/regarding, it/this is about/regarding
      lost (;) (or) stolen, stolen (;) or
    kind: text
    sentence: '{value}.'
