definition: >-
  The agent says that paperless billing is on.
change: true
phrases: [
  paperless ... on, paperless ... enabled, paperless ... active, paperless ... set up,
  enabled ... paperless, turned on ... paperless, switched ... paperless, enrolled ... paperless,
  now ... paperless, signed ... paperless, are paperless, will now ... email,
]
opposite: [
  switched paperless off, turned paperless off,
  paperless ... off, paperless ... disabled, turned off ... paperless, back to paper,
  back on paper,
]
examples: |
  Paperless is on.
  Paperless on.
  You're paperless now.
  You've gone paperless.
  I've turned on paperless billing.
  Paperless billing has been enabled.
  Paperless is now active.
  I switched you to paperless.
  You're enrolled in paperless billing.
  I signed you up for e-bills.
  You're set up for electronic statements.
  E-billing is activated.
  Your bills will now come by email.
  From now on your bills go to pat@example.com.
  You'll get your statements by email going forward.
  No more paper bills.
  I've stopped the paper bills.
  Electronic delivery has been established for your account.
  You're already on paperless.
  I was able to turn on paperless.
  You're all set with paperless.
  Great, paperless billing is now turned on, and future statements will go to pat@example.com.
  Paperless is set.
  You're on e-bills.
  Switched to email bills.
  Your account has been converted to electronic billing.
  Bills go to your inbox from here on.
  From now on, your bills will come by email instead of by post.
  Great, from here on your bills will arrive by email rather than in the mail.
contrary: |
  Paperless is off.
  I've turned off paperless billing.
  Paperless has been disabled.
  You're back on paper bills.
  You're not enrolled in paperless.
  I couldn't turn on paperless.
  I haven't switched you yet.
  Your bills will come by mail from now on.
  You still get paper bills.
  I've taken you off e-bills.
  Paperless isn't on.
  Paperless billing is now off.
  You'll get paper bills again.
  Switched back to paper.
  I've switched paperless off.
  I turned paperless off for you.
near_misses: |
  I can turn on paperless.
  I'll switch you now.
  Turning on paperless now.
  With paperless, bills would come by email.
  Once paperless is on, you get an email each month.
  You want paperless turned on.
  Paperless billing is free.
  I need an email address for paperless.
  The email on file is pat@example.com.
  I'll email you a receipt.
  You're enrolled in the payment plan.
  Going paperless is easy.
  I can switch you back to paper.
