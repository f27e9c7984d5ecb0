# The things that businesses ask callers for. The fields are those of `Topic` in topics.py.
# A question is matched from the top, and each of its words is used once: keep the specific first.

birth:
  named: birth\w*|dob|born
  asked: (date|day) of birth|birth ?(date|day)|d\.?o\.?b|(when )?(were you|you were) born
  kind: date
  sentence: My date of birth is {value}.
  identifies: true

ssn:
  named: ssn|social
  asked: (last (four|4) (digits )?of your )?(social( security)?( number)?|ssn)
  kind: digits
  sentence: My {label} is {value}.
  identifies: true

email:
  named: e ?mail
  asked: e-? ?mail( address)?
  kind: email
  sentence: My {label} is {value}.
  identifies: true

phone:
  named: phone|telephone|mobile|cell|callback
  asked:
    - (last (four|4) (digits )?of your )?((tele|cell ?)?phone|mobile|cell|contact|call-? ?back) (number|no|id|code|#)
    - number (\w+ ){0,3}(reach|call|contact|text)|(best|good) number|(your|a) ((tele)?phone|cell|mobile)
    - (?<!the )(?<!by )(tele)?phone(?! (call|line))|phone(?= or | on file| we have)|cell(?=\W*$| or| and|,)
  kind: digits
  sentence: My {label} is {value}.
  identifies: true

postal_code:
  named: zip\w*|post(al)? ?code|postal
  asked: (zip|post(al)?)[ -]?code( (of|on|for|from) (your|the) (\w+ )?address)?|zip
  kind: digits
  sentence: My {label} is {value}.
  identifies: true

bill_total:
  named:
    - (last|latest|most recent|recent|newest|previous|current) (\w+ )?(bill|statement|invoice)
    - (bill|statement) (total|amount)
  asked:
    - (amount|total|how much)\b[\w' ]{0,22}(last|latest|most recent|recent|newest|previous|current) (\w+ )?(bill|statement|invoice)
    - ((last|latest|most recent|recent|newest|previous|current) (\w+ )?(bill|statement|invoice)|bill)('s)? (amount|total)
  kind: money
  sentence: My last bill was {value}.
  identifies: true

name:
  named:
    - ^((full|first|last|sur|family|customer|caller|account|holder|cardholder|patient|guest|my) ?)*name( on \w+)?$
  asked:
    - ((account|card) ?holder's |full |first and last |first |last |sur|family )?(?<!maiden )name(?! of (the|that|this|a|your) (?!account|card|person|customer))( (as it appears )?(on|of|for) (the|your|this) (account|card|bill))?
    - who(m)? (am i|i'm|i am|do i have|is calling|is this|'s calling)|who's calling|i'm speaking with(?=\W*$)
    - who (\w+ ){1,6}(under|for)|account ?holder
  kind: name
  sentence: My {label} is {value}.
  identifies: true

expiry:
  named: expir\w+
  asked: expir\w+( date)?

card_secret:
  named: cvv|cvc|security code|pin
  asked: cvv|cvc|security code|pin
  kind: digits
  sentence: My {label} is {value}.
  identifies: true

card:
  named:
    - card( (last ?(four|4)|ending|number|digits|on file))?( digits)?$|last ?(four|4)
    - payment method
  asked:
    - (last|final) (four|4)( digits| numbers)?( (of|on|from) (\w+ ){1,3}card)?
    - (credit |debit |payment )?cards?( number)?|payment method|(method|form) of payment
    - how (?!much)(\w+ ){1,4}pay(ing)?|visa|master ?card|amex|american express|discover(?= card|\W*$| or)
  sentence: The card ending in {value}.
  identifies: true

account:
  named:
    - (account|customer|member|membership|policy|client|patient|user) (number|no|id|code|#)
    - ^account$
  asked:
    - (account|customer|member(ship)?|policy|client|patient|user) (number|no|id|code|#)
    - number (on|of|for) (your|the) account|(which|what) account
    - (the|your|that|what) number(?! (of|in|for)\b)|(?<=name and )number
  or_else: [phone, card]
  sentence: My {label} is {value}.
  identifies: true

reference:
  named:
    - reference|confirmation
    - (booking|reservation|order|case|ticket|claim|tracking) (number|no|id|code|#)
  asked:
    - (reference|confirmation|booking|reservation|order|case|ticket|claim|tracking) (number|no|id|code|#)
    - reference
  sentence: My {label} is {value}.
  identifies: true

address:
  named: address|street
  asked: (?<!that )(?<!this )address|(?<=that )address(?! your| the)|street|where (\w+ ){1,4}(live|located|go|send|sent|mail|ship|deliver)\w*
  kind: text
  sentence: My {label} is {value}.
  identifies: true
  or_else: [place]

party:
  named:
    - party|people|persons?|guests?|diners?|seats?|adults?|travell?ers?|passengers?
    - tickets?|covers?|group|head ?count
  asked:
    - how many (\w+ )?(people|persons?|guests?|diners?|seats?|adults?|travell?ers?|passengers?|tickets?|covers?|of you|in|will|are|is|for|shall|should|would)
    - for how many|how (big|large)|(party|group|table) size|what size|size of (the|your) \w+
    - number (of (people|persons?|guests?|diners?|seats?|adults?|travell?ers?|passengers?|tickets?|covers?)|in (the|your) \w+)
    - head ?count|joining you|just (you|yourself|the \w+ of you)
  kind: number
  sentence: For {value} {unit}.
  or_else: [count]
  units: people|persons?|guests?|diners?|seats?|adults?|travell?ers?|passengers?|tickets?|covers?

months:
  named: months?|instal+ments?|term|payments
  asked:
    - (how many|number of) (\w+ )?(months|instal+ments|payments)|terms?|(plan|what|which) length
    - length of (the|your) (\w+ )?(plan|arrangement)
  kind: number
  sentence: '{value} months.'
  units: months?|instal+ments?|payments

days:
  named: days|nights|extension|stay length
  asked: (how many|number of) (\w+ )?(days|nights)
  kind: number
  sentence: '{value} {unit}.'
  or_else: [duration, date]
  units: days?|nights?

duration:
  named: duration|length|hours|minutes|weeks|years
  asked: how (long|far|much (more |extra )?(time|longer))|duration|what period
  sentence: '{value} {unit}.'
  or_else: [days, months]
  units: hours?|minutes?|weeks?|years?

count:
  named: number of|count|quantity|rooms|bags
  asked: how many( \w+)?|number of \w+|quantity
  kind: number
  sentence: '{value} {unit}.'
  or_else: [party, months, days]

right_amount:
  named: (correct|right|expected|agreed) (amount|price)
  asked:
    - (correct|right|expected|agreed) (amount|price|total)|(how much (\w+ ){0,3})?overcharged( by)?(?=\W*$)
    - (what|how much)( \w+){0,3} (should|supposed|expect\w*)( \w+){0,3} (been|charged|paid|to (pay|be))
  kind: money

amount:
  named: amount|price|cost|total|budget|deposit|payment$
  asked: how much|amount|price( range)?|budget|total|sum
  kind: money
  or_else: [bill_total]

time:
  named: time|hour
  asked:
    - (?<!\bthis )(?<!\bfirst )(?<!\bsame )(times?( of (the )?day| slot)?|timing)|hours?
    - part of (the|that) day
    - o'clock|slot|lunch or dinner|how (early|late)|earlier or later( in the day)?|morning or \w+
  kind: time
  sentence: At {value}.

date:
  named: date|day|check ?(in|out)
  asked: dates?|(?<!\bnice )(?<!\bgood )(?<!\bgreat )day|(what|which) (days|night|evening)
  kind: date
  sentence: On {value}.
  or_else: [days]

when:
  named: when
  asked: when|how soon|what (\w+ ){0,2}(works?|suits?|good|best|convenient)( \w+)? (for )?you|availability|you (free|available)
  sentence: '{value}.'
  or_else: [date, time, days]

origin:
  named: (origin|from)( city| station| airport| location)?|depart\w* (city|station|airport)|pick ?up (location|city)
  asked:
    - (where|(what|which) \w+) ([\w']+ ){0,5}(from|leav\w+|depart\w*|start\w*)
    - from (where|which \w+|what \w+)|origin|(departure|starting) (city|point|location)
  kind: text
  sentence: From {value}.
  or_else: [place]

destination:
  named: (destination|^to)( city| station| airport| location)?|arrival (city|station|airport)
  asked:
    - destination|where ([\w']+ ){0,5}(going|go|head\w+|travel\w*|fly\w*)
    - (where to|to where)
  kind: text
  sentence: To {value}.
  or_else: [place]

category:
  named: category|type|kind|cuisine|genre|special\w*ty|style|service$|food
  asked:
    - (types?|kinds?|sorts?|styles?|variety|class|category|categories|genres?|fields?)( of (an? )?\w+)?
    - cuisines?|foods?|dish(es)?|fare|special(i?t(y|ies)|ists?|i[sz]\w+)
    - (practice area|area of \w+)|mood for|crav\w+|hungry for|feel like|taste for|flavou?rs?
    - (branch|form) of (?!pay|id)\w+|what(?= and where)|(?<=where and )what|help with(?=\W*$|,)
    - what ([\w']+ ){1,5}(eat|eating)|(what|which) service|serve|(?<=or )something else
  kind: text
  sentence: '{value}, please.'

place:
  named:
    - locations?|city|cities|towns?|areas?|regions?|neighbou?rhoods?|places?|districts?
    - locality|locale|vicinity|metropolis|metro|municipality|suburbs?
    - part of (town|the \w+)
  asked:
    - where|whereabouts|locations?|city|cities|towns?|areas?|regions?|neighbou?rhoods?
    - places?|districts?|locality|locale|vicinity|metropolis|metro|municipality|suburbs?
    - part of (town|the \w+)|located|near|branch|(some|any)where
    - (?<=you )(look|search)ing in(?= (?!to|the|your)\w)
  kind: text
  sentence: In {value}.
  or_else: [destination, origin, venue]

venue:
  named: restaurant|venue|hotel|merchant|store|shop|business|clinic|theat(er|re)|salon
  asked:
    - (which|what|preferred|particular|specific|name of (the|that|a)) (venue|establishment|eatery|business|merchant|store|shop|company|vendor|retailer|spot)
    - who(?= ([\w']+ ){1,4}from)|(?<=what's )it called
  kind: text
  sentence: It's {value}.

person:
  named: doctor|provider|therapist|dentist|stylist|physician|recipient|payee
  asked:
    - who|whom
    - (which|what|preferred|particular|specific) (doctor|provider|physician|practitioner|clinician)
  kind: text
  sentence: '{value}, please.'

reason:
  named: reason|problem|issue|purpose|symptoms?|complaint
  asked:
    - why|reason|grounds|basis|what's (the (deal|story|problem|issue|matter)|up|off) with|nature of
    - what (happened|went wrong)|purpose
    - what('s| is| was) (wrong|(it|this|the \w+) (for|about|regarding))|describe
    - wrong with|tell me more|(it's|this is) (about|regarding)|lost,? (or )?stolen|stolen,? or
  kind: text
  sentence: '{value}.'
