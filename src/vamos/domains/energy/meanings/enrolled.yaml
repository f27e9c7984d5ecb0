definition: >-
  The agent says that the customer is now on a payment plan or arrangement.
change: true
phrases: [
  enrolled, signed you up, signed up, plan ... set up, plan ... in place, plan ... active,
  plan ... created, plan ... confirmed, arrangement ... set up, arrangement ... in place,
  arrangement ... active, arrangement ... created, arrangement ... confirmed, set up ... plan,
  set up ... arrangement, set you up ... plan, put you on ... plan, created ... plan,
  created ... arrangement,
]
