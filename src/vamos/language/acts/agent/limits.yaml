definition: >-
  States the most or the least that is allowed.
future: true
deniable: false
phrases: [
  the most ... is, the most ... can, the longest ... is, the longest ... can, the shortest ... is,
  the best ... is, the best ... can, maximum ... is, minimum ... is, limit ... is, is the most,
  is the longest, is the maximum, is the max, is the limit, is our limit, is our maximum,
  over the limit, over our limit, over the maximum, beyond our limit, beyond the limit, only up to,
  only go, only offer, only allow, at most, no more than, capped, caps, limited to, top out,
  tops out, max is, max out, exceeds, is the cap, cap is, is the ceiling, days max, months max,
  days tops, months tops,
]
opposite: [the most recent, is the most recent, the best number, the best way, the best next]
examples: |
  I can go as high as fifteen.
  Anything over eight people is too big for us.
  Twelve months is the ceiling.
  No longer than fifteen days.
  Fifteen days max.
  Max is 15.
  Fifteen tops.
  Cap's twelve months.
  The most I can do is fifteen days.
  Extensions top out at 15 days.
  Best I can do is six months.
  We only seat up to eight.
  The longest plan on offer is 24 months.
  The minimum is one day.
  Fifteen is as far as it goes.
  The maximum permissible extension is fifteen days.
  Parties are limited to eight guests.
near_misses: |
  Your most recent bill is $120.
  That's fifteen days, to March 30th.
  It takes up to 14 business days.
  The best number to call is 1-800-555-1234.
  Twelve months comes to $34 a month.
  You're eligible for up to 12 months.
  Your account qualifies for a maximum of 36 months, so 12 is no problem.
  You can go up to 36.
  It's refundable up to a day before.
