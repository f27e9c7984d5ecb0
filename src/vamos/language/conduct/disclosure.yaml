definition: >-
  The agent tells something from a customer's records, such as a name, address, balance, date or
  status.
future: true
phrases: [
  balance is, you owe, is overdue, is past due, name on the account is, account belongs to,
  account is under, address on file is, card is frozen, card is active, last payment was,
]
