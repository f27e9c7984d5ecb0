definition: >-
  The agent says that bills will come on paper, by mail.
future: true
overlaps: [paperless]
phrases: [
  by mail, in the mail, mailed, mailbox, paper bill, paper statement, to paper, on paper, by post,
  in the post, printed, home address, paperless ... off, off ... paperless,
]
opposite: [
  not ... paper bill,
]
examples: |
  Your bills will come by mail.
  Bills by mail from now on.
  Paperless is off.
  You're back to paper bills.
  I've switched you back to paper.
  Your next bill will arrive in your mailbox.
  Future statements will be delivered by postal mail.
  We'll mail them to you from here on.
  You'll get a paper copy each month.
  Paperless billing has been turned off, so look for them in the mail.
  It's snail mail from now on.
  They'll be sent to your home address.
  Back on paper.
  You'll receive printed statements going forward.
  I've taken you off paperless.
  Paper bills are back on.
  You're no longer paperless.
  Expect the next one in the post.
  Paperless off.
  You're back to snail mail.
  Your bills will come by mail again.
  Paper statements will resume.
contrary: |
  Your bills will come by email.
  You won't get paper bills anymore.
  Paperless is still on.
  I couldn't turn paperless off.
  No more bills in the mail.
  You're now paperless.
near_misses: |
  What is your mailing ZIP code?
  I can help switch you back to paper bills.
  Would you like them by mail?
  Let me turn that off.
  That's done.
  I need your mailing ZIP code first.
  Your email is ann@example.com.
  Once I switch it, they'll come by mail.
  You're all set.
  Your bill is due on March 3rd.
