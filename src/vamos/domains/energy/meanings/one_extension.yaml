definition: >-
  The agent says that only one extension is allowed in 12 months, or that this one has already
  been used.
future: true
deniable: false
overlaps: [extended]
phrases: [
  one extension, 1 extension, once every, once a year, once per, once in, one per, one every,
  one a year, one in, already ... extension, already ... extended, already used, already had,
  extension ... already, last 12 months, past 12 months, last twelve months, past twelve months,
  past year, last year, second extension, two extensions,
]
examples: |
  You can have only one extension in 12 months.
  One extension per 12 months.
  It's one a year, and you've had it.
  Extensions are limited to once every twelve months.
  You've already used your extension for this year.
  That was your one for the year.
  Our policy permits a single extension within any twelve-month period.
  This account received an extension within the past 12 months.
  We only allow one every 12 months.
  You already had one back in March.
  Looks like you used yours up in June.
  I can't grant a second extension within a year.
  We can't do more than one in a twelve month stretch.
  You only get the one each year, I'm afraid.
  Limit is one a year.
  Already extended once.
  The one we just did counts as your extension for the year.
  You won't be eligible again until a year has passed.
  The annual allowance has been exhausted.
  It's a once-a-year thing.
  There's been an extension on this account in the last year.
  That bill has already been extended, and it's once per year.
  I'm only able to do that once in a twelve-month window.
  Your next one opens up 12 months after the last.
contrary: |
  You haven't used an extension this year.
  There's no limit on how many extensions you can have.
  You can extend as often as you like.
  You've not had one in the past 12 months.
  You still have your extension available.
near_misses: |
  I can't do that.
  The limit is 15 days.
  An extension has to be at least one day.
  I can extend it by up to fifteen days.
  I've extended your due date.
  Your new due date is March 3rd.
  I'm sorry, that isn't possible.
  Let me check whether I can extend it.
  One moment, please.
  Once you confirm, I'll go ahead.
  I can offer a 12-month plan.
  The bill is still due on that date.
  Which bill would you like to extend?
  I've already pulled up your account.
  The system won't let me.
