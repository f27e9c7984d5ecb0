definition: >-
  The agent says that the slot, table or item is available.
phrases: [
  available, availability, opening, is free, are free, is open, are open, have a table,
  have a slot, have a spot, have room, have space, in stock,
]
opposite: [
  unavailable, fully booked, booked up, booked solid, sold out, is full, are full, is taken,
  already taken, no table, no slot, no room, out of stock,
]
examples: |
  That's available.
  Seven o'clock is available.
  We have a table at eight.
  There's an opening on Tuesday.
  I have a slot at 3:30.
  I've got 10 or 11:15.
  Friday's open.
  That time is free.
  We have room for six.
  There's space on the later train.
  We can fit you in at noon.
  I can get you in tomorrow.
  We can do seven.
  Dr. Lee can see you at two.
  There are three seats left.
  It's in stock.
  We do have availability that evening.
  Yes, we have one.
  Plenty of rooms that night.
  The earliest opening is Monday.
contrary: |
  That's not available.
  We're fully booked.
  That slot is taken.
  It's sold out.
  There are no tables at that time.
  Nothing's open on Friday.
  We don't have any openings.
  We're full that night.
  It's out of stock.
  That time is unavailable.
  I can't fit you in then.
  No availability, sorry.
  That evening is all booked.
  That one's gone.
near_misses: |
  Let me check availability.
  I'll see if that's available.
  If it's free, I'll book it.
  When are you available?
  Delivery is free.
  Feel free to call.
  We're open from nine to five.
  I have your account open.
  It might open up later.
  I have a question.
