definition: >-
  The agent names a limit that applies, such as a maximum, a minimum or an allowed range.
future: true
deniable: false
phrases: [
  maximum, max, minimum, limit, cap, capped, ceiling, at most, at the most, at least,
  up to ... day, up to ... month, up to ... installment, up to ... payment, longest, furthest,
  shortest, the most I, the most we, the best I, as far as I can, no more than, not ... more than,
  not ... beyond, not ... longer than, exceed, can only, only ... day, only ... month,
  between ... and ... month, between ... and ... installment, once every, one extension, tops out,
]
opposite: [
  no limit, no maximum, no cap,
]
examples: |
  The maximum is fifteen days.
  Fifteen days max.
  Max is twelve months.
  The limit is $500 a day.
  There's a cap of two bags.
  It's capped at ten days.
  The minimum payment is $25.
  It has to be at least $10.
  I can go up to fifteen days.
  We offer plans of up to twelve months.
  I can only extend it by ten days.
  Only ten days, sorry.
  The most I can do is two weeks.
  Twelve months is the longest we offer.
  The longest plan runs a year.
  The furthest I can push it is the 20th.
  The latest I can make it is March 9th.
  That's as far as I can go.
  Fifteen is as high as it goes.
  Ten days is the best I can do.
  Fifteen days, tops.
  It tops out at twelve installments.
  No more than six guests per table.
  I can't go beyond fifteen days.
  It cannot exceed the balance.
  I can't do longer than a year.
  Plans run from three to twelve months.
  You can choose between 2 and 12 installments.
  One extension per year is allowed.
  You only get one every twelve months.
  Extensions are limited to fifteen days.
  Policy restricts this to ninety days.
  That is over our limit.
  That's more than the maximum allowed.
  Disputes must be filed within sixty days.
  Our ceiling is $1,000.
  I'm only able to offer an extension of up to fifteen days from the original date.
  Our payment plans max out at twelve months.
  Twelve's the max.
  Fifteen is the limit.
  We don't go past a year.
  Anything over fifteen days isn't allowed.
  The policy permits no more than one extension annually.
  You need at least $50 past due for a plan.
  The smallest payment I can take is $10.
  The shortest plan is three months.
  I can stretch to fifteen days at most.
  The upper bound is eight guests.
  I can't take more than the balance.
  Best I can do is the 18th.
  We allow as many as twelve installments.
  That's the most your account allows.
  It can run no longer than a year.
  That's all we can hold at a time.
  Two upcoming appointments is the most anyone can have.
  You're at the limit of two.
  We cap it at two.
  Two's the max.
  Patients may hold only two appointments at once.
  You already have two, which is as many as we allow.
  Only two at a time.
  For your household, plans go to six months.
  I can do anywhere from 1 to 15 days.
  Extensions run 1 to 15 days.
  Your account allows thirty-six months at most.
  Six months is as long as it goes.
  Longest term: 12 months.
  You're maxed out.
contrary: |
  There's no limit.
  There is no maximum.
  No cap on that.
near_misses: |
  It's up to you.
  Your account is up to date.
  At least that's sorted.
  It's only a moment.
  I can extend it by ten days.
  That's six monthly payments.
  I can't do that.
  That's not possible.
  It's due in fifteen days.
  How many days do you need?
  Let me check what I can offer.
  Most people choose email.
  Your latest bill is $90.
  It takes five to seven days.
  Thanks, Max.
  Twelve months it is.
  Six months works.
  Ten days sounds fine.
  I've extended it by fifteen days.
  That's twelve payments of $30.
  You asked for thirty days.
  Your plan runs for twelve months.
  The bill covers thirty days.
  You owe $50.
  One moment while I look.
  You have two upcoming appointments.
  I can't book that one.
  You have one on Tuesday and one on Friday.
