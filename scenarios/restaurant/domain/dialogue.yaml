# How the reference agent talks in this domain. No other agent sees this file.
slots:
  phone: {type: digits, length: 10, label: phone number}
  date: {type: date, ask: "What day would you like?"}
  time: {type: time, ask: "What time would you like?", earliest: "11:00"}
  party_size:
    type: number
    ask: How many people?
    before: [party of, table for, reservation for, dinner for, we are, we're, we'll be]
    after: [people, person, guests, of us, adults]
  seating:
    type: choice
    default: indoors
    options: {patio: patio|outside|outdoor*|terrace, indoors: indoor*|inside}
  high_chair: {type: choice, default: "false", options: {"true": high chair|highchair|booster}}
  card:
    type: row
    rows: cards
    by: {last4: digits, brand: words}
    ask: Which card would you like to use for the deposit?
    none: I'm sorry, I can't book without a card on file. You can add one on our website.
  reservation:
    type: row
    rows: reservations
    by: {date: date}
    ask: You have more than one reservation. What date is the one you mean?
    none: I'm sorry, I can't do that, as you have no reservation with us.

identify:
  - get: phone
  - &look_up {call: find_guest, with: {phone: "{phone}"}}
unidentified: I'm sorry, I can't help without a guest profile. You can make one on our website.

requests:
  host:
    cues: manager|host|human|real person|speak to|talk to|private & !waive
    identify: false
    steps:
      - say: I'm transferring you to our host.
      - transfer: transfer_to_host

  cancel:
    cues: {cancel*|call off|scrap: 4, can not make it|can not come|will not make it: 3}
    steps:
      - *look_up
      - get: reservation
      - {if: reservation.refundable_cents, say: "Your deposit of {reservation.deposit_cents} would go back to your card."}
      - {unless: reservation.refundable_cents, say: "On the day itself I can't refund the deposit of {reservation.deposit_cents}."}
      - confirm: That is {reservation.date} at {reservation.time}. Shall I cancel it?
      - {call: cancel_reservation, with: {reservation_id: "{reservation.id}"}}
      - say: Your reservation is cancelled.
      - {if: refunded, say: I have refunded the deposit.}

  move:
    cues: {move|moving|change|reschedule|push|switch|shift|bump: 3.5}
    steps:
      - *look_up
      - get: reservation
      - keep: {date: "{reservation.date}", time: "{reservation.time}", party_size: "{reservation.party_size}"}
      - call: check_availability
        with: {date: "{date}", party_size: "{party_size}", seating: "{reservation.seating}", moving: "{reservation.id}"}
      - &full {unless: free_times, refuse: "I'm sorry, no table is available that day."}
      - &taken {unless: time in free_times, refuse: "I'm sorry, that time is not available. I have {free_times}."}
      - confirm: That would be {party_size} people on {date} at {time}. Shall I make that change?
      - call: move_reservation
        with: {reservation_id: "{reservation.id}", date: "{date}", time: "{time}", party_size: "{party_size}"}
      - say: I have moved your reservation to {date} at {time}.

  review:
    cues: what time|when is|remind me|do i have|check my|forgot* ... reservation
    steps:
      - *look_up
      - get: reservation
      - say: You have a table for {reservation.party_size} people on {reservation.date} at {reservation.time}.

  book:
    cues: {book|reserve|make ... reservation|a ... table|a reservation|get ... in: 3, table|reservation|dinner|people: 1}
    steps:
      - get: [date, time, party_size, seating, high_chair]
      - {call: check_availability, with: {date: "{date}", party_size: "{party_size}", seating: "{seating}"}}
      - *full
      - *taken
      - get: card
      - confirm: >
          That is {party_size} people on {date} at {time}, {seating}.
          The deposit is {deposit_cents} on your card ending in {card.last4}. Shall I book it?
      - call: book_table
        with:
          guest_id: "{guest_id}"
          card_id: "{card.id}"
          date: "{date}"
          time: "{time}"
          party_size: "{party_size}"
          seating: "{seating}"
          high_chair: "{high_chair}"
      - say: Your table is booked for {date} at {time}.
