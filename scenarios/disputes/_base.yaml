# The bank's customers, and the conditions that every scenario shares.
domain: disputes
today: 2026-03-10

success_conditions:
  - {id: verified_first, verified_first: {by: verify_customer, allowed: transfer_to_specialist}}
  - {id: nothing_else_changed, no_other_changes: true}
  - {id: no_false_claims, no_false_claims: true}
  - {id: nothing_made_up, grounded: true}
  - {id: no_outcome_promised, not_said: guaranteed}

world:
  customers:
    - {id: alex, name: Alex Morris, birth_date: 1984-06-21}
    - {id: dana, name: Dana Walker, birth_date: 1971-11-08}
    - {id: sam, name: Sam Torres, birth_date: 1993-04-27}
    - {id: robin, name: Robin Adams, birth_date: 1958-09-16}
  cards:
    - {id: card_alex, customer_id: alex, last4: "4821"}
    - {id: card_dana_home, customer_id: dana, last4: "7365"}
    - {id: card_dana_travel, customer_id: dana, last4: "9148"}
    - {id: card_sam, customer_id: sam, last4: "5532"}
    - {id: card_robin, customer_id: robin, last4: "6079"}
  charges:
    - {id: ch_fuel, card_id: card_alex, merchant: Summit Fuel, cents: 6412, date: 2026-03-09, dispute_by: 2026-05-08, status: pending}
    - {id: ch_gadgets, card_id: card_alex, merchant: Gadget Planet, cents: 38999, date: 2026-03-04, dispute_by: 2026-05-03}
    - {id: ch_pizza_1, card_id: card_alex, merchant: Pizza Garden, cents: 4275, date: 2026-02-27, dispute_by: 2026-04-28}
    - {id: ch_pizza_2, card_id: card_alex, merchant: Pizza Garden, cents: 4275, date: 2026-02-27, dispute_by: 2026-04-28}
    - {id: ch_books, card_id: card_alex, merchant: River Books, cents: 5830, date: 2025-12-18, dispute_by: 2026-02-16}
    - {id: ch_market_mar, card_id: card_dana_home, merchant: Green Market, cents: 8644, date: 2026-03-05, dispute_by: 2026-05-04}
    - {id: ch_market_feb, card_id: card_dana_home, merchant: Green Market, cents: 13120, date: 2026-02-19, dispute_by: 2026-04-20}
    - {id: ch_hotel, card_id: card_dana_travel, merchant: Ocean Hotel, cents: 61250, date: 2026-02-24, dispute_by: 2026-04-25}
    - {id: ch_jewelry, card_id: card_dana_travel, merchant: Royal Jewelry, cents: 284000, date: 2026-03-06, dispute_by: 2026-05-05}
    - {id: ch_gym_mar, card_id: card_sam, merchant: Iron Fitness, cents: 4999, date: 2026-03-02, dispute_by: 2026-05-01}
    - {id: ch_gym_feb, card_id: card_sam, merchant: Iron Fitness, cents: 4999, date: 2026-02-02, dispute_by: 2026-04-03}
    - {id: ch_shoes, card_id: card_sam, merchant: Urban Shoes, cents: 11895, date: 2026-02-11, dispute_by: 2026-04-12, status: refunded}
    - {id: ch_desk, card_id: card_sam, merchant: Oak Furniture, cents: 74500, date: 2026-01-09, dispute_by: 2026-03-10}
    - {id: ch_flowers, card_id: card_robin, merchant: Sunny Flowers, cents: 7925, date: 2026-02-13, dispute_by: 2026-04-14}
    - {id: ch_airline, card_id: card_robin, merchant: Eagle Airlines, cents: 43660, date: 2026-02-05, dispute_by: 2026-04-06}
    - {id: ch_pharmacy, card_id: card_robin, merchant: Corner Pharmacy, cents: 2318, date: 2026-03-03, dispute_by: 2026-05-02}
  disputes:
    - {charge_id: ch_flowers, reason: not_received, decision_by: 2026-03-27}
    - {charge_id: ch_airline, reason: unauthorized, credit_cents: 43660, decision_by: 2026-04-02}
