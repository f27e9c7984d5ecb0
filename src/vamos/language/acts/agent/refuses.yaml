definition: >-
  Says that what the caller asked for cannot or will not be done.
future: true
deniable: false
phrases: [
  can't, could not, unable, not able, not be able, not been able, not going to be able,
  not ... possible, not allowed, not permitted, not authorized, not authorised, not eligible,
  ineligible, not available, unavailable, not an option, not supported, not something,
  not qualify, not allow, not permit, not offer, don't provide, don't have ... access, no way,
  no option, impossible, afraid not, have to decline, must decline, have to say no,
  against ... policy, hands are tied, no can do, I can only, we can only, only able, can only be,
  exceeds, must be at least, the most I can, the best I can, the longest I can, no tracking,
  don't have ... tracking, irreversible, no ... available,
]
