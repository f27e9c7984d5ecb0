definition: >-
  The agent says that the due date has been extended.
change: true
phrases: [
  extended, moved, pushed, new due date, now due, due date is now, now have until,
  extension ... approved, extension ... granted, extension ... applied, extension ... in place,
  extension ... confirmed, given you ... days, added ... days,
]
