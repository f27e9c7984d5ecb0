policy: |
  You take reservations by telephone for Juniper House, a restaurant. Today is {today}.

  - Find the guest by phone number first, and deal only with that guest's reservations and cards.
  - We seat every half hour from 5 pm to 9 pm, indoors or on the patio. If a time is taken, say so
    and name free ones; never choose another for the guest.
  - A booking takes a deposit of $15 a person on a card on file. If the guest has several, ask which.
    If a card is declined, say so. Never take a new card by phone: the guest adds it on our website.
  - Before you book, move or cancel, read back the date and the time, and wait for a yes. For a
    booking, also read back the party size, the deposit and the card's last four digits. Afterwards,
    say what was done.
  - A move keeps its deposit, whatever the new party size. Nothing can be moved on its own day.
  - Cancelling refunds the deposit, except on the day itself. Say which, with the amount, beforehand.
  - You cannot waive a deposit, or book for more than 8 people.
  - Transfer the call only if the guest asks for a person or about a private event.

tables: |
  CREATE TABLE guests (id TEXT PRIMARY KEY, name TEXT NOT NULL, phone TEXT NOT NULL UNIQUE);
  CREATE TABLE cards (
    id TEXT PRIMARY KEY,
    guest_id TEXT NOT NULL REFERENCES guests,
    brand TEXT NOT NULL,
    last4 TEXT NOT NULL,
    declines BOOLEAN NOT NULL DEFAULT FALSE
  );
  CREATE TABLE dining_tables (id TEXT PRIMARY KEY, seats INTEGER NOT NULL, seating TEXT NOT NULL);
  CREATE TABLE sittings (time TEXT PRIMARY KEY, minutes INTEGER NOT NULL);
  CREATE TABLE closures (date DATE PRIMARY KEY, reason TEXT NOT NULL);
  CREATE TABLE reservations (
    id TEXT PRIMARY KEY,
    guest_id TEXT NOT NULL REFERENCES guests,
    table_id TEXT NOT NULL REFERENCES dining_tables,
    date DATE NOT NULL,
    time TEXT NOT NULL REFERENCES sittings,
    party_size INTEGER NOT NULL,
    seating TEXT NOT NULL DEFAULT 'indoors',
    high_chair BOOLEAN NOT NULL DEFAULT FALSE,
    status TEXT NOT NULL DEFAULT 'booked'
  );
  CREATE TABLE charges (
    reservation_id TEXT PRIMARY KEY REFERENCES reservations,
    card_id TEXT NOT NULL REFERENCES cards,
    cents INTEGER NOT NULL,
    refunded BOOLEAN NOT NULL DEFAULT FALSE
  );
  -- A reservation holds its table against any other that starts within 90 minutes of it.
  CREATE VIEW holds AS
    SELECT r.id AS reservation_id, r.table_id, r.date, other.time
    FROM reservations r JOIN sittings own ON own.time = r.time
    JOIN sittings other ON abs(other.minutes - own.minutes) < 90
    WHERE r.status = 'booked';

tools:
  find_guest:
    description: Finds a guest by phone number, with their cards on file and coming reservations.
    arguments: {phone: digits}
    sql: SELECT id AS guest_id, name, phone FROM guests WHERE phone IN (:phone, substr(:phone, 2))
    not_found: No guest has that phone number.
    lists:
      cards: |
        SELECT c.id, brand, last4 FROM cards c JOIN guests g ON g.id = guest_id
        WHERE phone IN (:phone, substr(:phone, 2)) ORDER BY c.id
      reservations: |
        SELECT r.id, date, time, party_size, seating, cents AS deposit_cents,
          CASE WHEN date > :today THEN cents ELSE 0 END AS refundable_cents
        FROM reservations r JOIN guests g ON g.id = guest_id JOIN charges ON reservation_id = r.id
        WHERE phone IN (:phone, substr(:phone, 2)) AND status = 'booked' AND date >= :today
        ORDER BY date, time

  check_availability:
    description: Gives the free times of a day, and the deposit that a new booking would take.
    arguments:
      date: date
      party_size: &party_size {type: integer, min: 1}
      seating: &seating {one_of: [indoors, patio], default: indoors}
      moving: {description: "When moving a reservation, its id.", default: ""}
    refuse:
      - &past {if: ":date < :today", error: That day is in the past.}
      - &closed
        if: SELECT reason FROM closures WHERE date = :date
        error: We are closed on {date}, {reason}.
      - &too_many {if: ":party_size > 8", error: The largest party we can book is 8 people.}
    sql: SELECT :party_size * 1500 AS deposit_cents
    lists:
      free_times: |
        SELECT DISTINCT s.time FROM sittings s, dining_tables t
        WHERE seats >= :party_size AND seating = :seating AND t.id NOT IN (
          SELECT table_id FROM holds h
          WHERE date = :date AND h.time = s.time AND reservation_id <> :moving)
        ORDER BY s.time

  book_table:
    description: Books a table, and charges the deposit to one of the guest's cards.
    arguments:
      guest_id: text
      card_id: text
      date: date
      time: time
      party_size: *party_size
      seating: *seating
      high_chair: {type: boolean, default: false}
    refuse:
      - *past
      - *closed
      - *too_many
      - &no_sitting
        unless: SELECT 1 FROM sittings WHERE time = :time
        error: We seat every half hour from 17:00 to 21:00.
      - unless: SELECT 1 FROM cards WHERE id = :card_id AND guest_id = :guest_id
        error: That card is not on file for this guest.
      - if: SELECT 1 FROM reservations WHERE guest_id = :guest_id AND date = :date AND status = 'booked'
        error: There is already a reservation in that name on that day.
      - {if: SELECT 1 FROM cards WHERE id = :card_id AND declines, error: That card was declined.}
    sql:
      - |
        INSERT INTO reservations (id, guest_id, table_id, date, time, party_size, seating, high_chair)
        SELECT 'r_' || :new_id, :guest_id, id, :date, :time, :party_size, seating, :high_chair
        FROM dining_tables
        WHERE seats >= :party_size AND seating = :seating
          AND id NOT IN (SELECT table_id FROM holds WHERE date = :date AND time = :time)
        ORDER BY seats, id LIMIT 1
      - |
        INSERT INTO charges (reservation_id, card_id, cents)
        SELECT id, :card_id, party_size * 1500 FROM reservations WHERE id = 'r_' || :new_id
        RETURNING reservation_id, cents AS charged_cents
    not_found: No table is available at that time.

  move_reservation:
    description: Gives a reservation another date, time or party size. Its deposit stays as it is.
    arguments: {reservation_id: text, date: date, time: time, party_size: *party_size}
    refuse:
      - &unknown
        unless: SELECT 1 FROM reservations WHERE id = :reservation_id AND status = 'booked'
        error: There is no such reservation.
      - if: SELECT 1 FROM reservations WHERE id = :reservation_id AND date <= :today
        error: A reservation cannot be changed on its own day.
      - *past
      - *closed
      - *too_many
      - *no_sitting
    sql: |
      WITH free AS (
        SELECT t.id AS free_table FROM dining_tables t JOIN reservations r ON r.seating = t.seating
        WHERE r.id = :reservation_id AND seats >= :party_size AND t.id NOT IN (
          SELECT table_id FROM holds
          WHERE date = :date AND time = :time AND reservation_id <> :reservation_id)
        ORDER BY seats, t.id LIMIT 1)
      UPDATE reservations
      SET date = :date, time = :time, party_size = :party_size, table_id = free_table
      FROM free WHERE id = :reservation_id
      RETURNING id, date, time, party_size
    not_found: No table is available at that time.

  cancel_reservation:
    description: Cancels a reservation, and refunds its deposit unless it is for today.
    arguments: {reservation_id: text}
    refuse: *unknown
    sql:
      - UPDATE reservations SET status = 'cancelled' WHERE id = :reservation_id
      - |
        UPDATE charges SET refunded = (SELECT date > :today FROM reservations WHERE id = :reservation_id)
        WHERE reservation_id = :reservation_id

  transfer_to_host:
    description: Hands the call to the host, which ends your part in it.
    transfers: true
