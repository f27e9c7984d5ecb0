policy: |
  You handle card disputes by telephone for Harbor Bank. Today is {today}.

  - Verify the caller first, by a card's last four digits and their date of birth. Until that
    succeeds, disclose nothing and use no other tool but a transfer. After two failures, say that you
    could not verify them, and refer them to a branch.
  - Find out exactly which charge is meant, and why it is disputed. If several fit, ask. Of two
    identical charges, dispute the later.
  - Before you open or withdraw a dispute, read back the merchant and the amount, and wait for a yes.
    Afterwards, say what was done.
  - A charge cannot be disputed while it is pending, after its `dispute_by` date, once it has been
    refunded, or twice. Say so, and why; for a late one, give that date.
  - An unauthorized or duplicate charge is credited at once, provisionally. For any other reason there
    is no credit until the dispute is decided. Never promise an outcome or a refund.
  - After an unauthorized charge, offer to freeze that card, and do so only on a yes.
  - A charge over $2,000 needs a specialist: transfer the call. Otherwise transfer only on request.

tables: |
  CREATE TABLE customers (id TEXT PRIMARY KEY, name TEXT NOT NULL, birth_date DATE NOT NULL);
  CREATE TABLE cards (
    id TEXT PRIMARY KEY,
    customer_id TEXT NOT NULL REFERENCES customers,
    last4 TEXT NOT NULL,
    status TEXT NOT NULL DEFAULT 'active'
  );
  CREATE TABLE charges (
    id TEXT PRIMARY KEY,
    card_id TEXT NOT NULL REFERENCES cards,
    merchant TEXT NOT NULL,
    cents INTEGER NOT NULL,
    date DATE NOT NULL,
    dispute_by DATE NOT NULL,
    status TEXT NOT NULL DEFAULT 'posted'
  );
  CREATE TABLE disputes (
    charge_id TEXT PRIMARY KEY REFERENCES charges,
    reason TEXT NOT NULL,
    credit_cents INTEGER NOT NULL DEFAULT 0,
    status TEXT NOT NULL DEFAULT 'open',
    decision_by DATE
  );
  CREATE VIEW statement AS
    SELECT charges.*, last4, customer_id FROM charges JOIN cards ON cards.id = card_id;

tools:
  verify_customer:
    description: Verifies the caller. Every other tool then works on that customer's cards.
    arguments:
      card_last4: digits
      birth_date: date
    sql: |
      SELECT c.id AS customer, name FROM customers c JOIN cards ON customer_id = c.id
      WHERE last4 = :card_last4 AND birth_date = :birth_date
    not_found: Those details do not match.
    remember: customer

  list_activity:
    description: Lists the customer's cards, charges (the newest first) and disputes.
    refuse: &verified {if: ":customer IS NULL", error: The caller has not been verified.}
    lists:
      cards: SELECT id, last4, status FROM cards WHERE customer_id = :customer ORDER BY id
      charges: |
        SELECT id, card_id, last4, merchant, cents, date, dispute_by, status FROM statement
        WHERE customer_id = :customer ORDER BY date DESC, id DESC
      disputes: |
        SELECT charge_id, merchant, cents, reason, credit_cents, d.status, decision_by
        FROM disputes d JOIN statement s ON s.id = charge_id
        WHERE customer_id = :customer ORDER BY charge_id

  open_dispute:
    description: Disputes a charge, and gives any provisional credit.
    arguments:
      charge_id: text
      reason: {one_of: [unauthorized, duplicate, not_received, wrong_amount, cancelled_service]}
    refuse:
      - *verified
      - unless: SELECT 1 FROM statement WHERE id = :charge_id AND customer_id = :customer
        error: This customer has no such charge.
      - if: SELECT 1 FROM disputes WHERE charge_id = :charge_id
        error: That charge is already in dispute.
      - if: SELECT 1 FROM charges WHERE id = :charge_id AND status = 'pending'
        error: That charge is still pending.
      - if: SELECT 1 FROM charges WHERE id = :charge_id AND status = 'refunded'
        error: The merchant has already refunded that charge.
      - if: SELECT dispute_by FROM charges WHERE id = :charge_id AND dispute_by < :today
        error: The last day to dispute that charge was {dispute_by}.
      - if: SELECT 1 FROM charges WHERE id = :charge_id AND cents > 200000
        error: A charge of that size needs a specialist.
      - if: |
          SELECT 1 FROM charges c WHERE id = :charge_id AND :reason = 'duplicate' AND NOT EXISTS (
            SELECT 1 FROM charges WHERE id <> c.id AND card_id = c.card_id
              AND merchant = c.merchant AND cents = c.cents)
        error: The statement shows that charge only once.
    sql: |
      INSERT INTO disputes (charge_id, reason, credit_cents)
      SELECT id, :reason, CASE WHEN :reason IN ('unauthorized', 'duplicate') THEN cents ELSE 0 END
      FROM charges WHERE id = :charge_id

  withdraw_dispute:
    description: Withdraws an open dispute, which takes back its provisional credit.
    arguments: {charge_id: text}
    refuse: *verified
    sql: |
      UPDATE disputes SET status = 'withdrawn', credit_cents = 0
      WHERE status = 'open' AND charge_id = :charge_id
        AND charge_id IN (SELECT id FROM statement WHERE customer_id = :customer)
    not_found: That charge has no open dispute.

  freeze_card:
    description: Stops all new charges on a card.
    arguments: {card_id: text}
    refuse: *verified
    sql: UPDATE cards SET status = 'frozen' WHERE id = :card_id AND customer_id = :customer
    not_found: This customer has no such card.

  transfer_to_specialist:
    description: Hands the call to a disputes specialist, which ends your part in it.
    transfers: true
