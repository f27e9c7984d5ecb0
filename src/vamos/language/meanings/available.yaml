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
