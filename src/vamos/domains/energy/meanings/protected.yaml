definition: >-
  The agent says that this customer is protected from having their service shut off, or qualifies
  for that protection.
future: true
phrases: [
  protected, covered, covers you, protects you, applies to you, you qualify, you do qualify,
  qualifies, are eligible, protection ... in effect, protection ... in place,
  protection ... active, certificate ... on file, certificate ... valid, certificate ... active,
  have ... protection, can't be shut, can't be disconnected, safe from,
]
opposite: [
  expired, lapsed, ineligible, no ... protection, no ... certificate, not ... qualify,
  not eligible, not apply, too high, over the ... limit, above the ... limit,
]
