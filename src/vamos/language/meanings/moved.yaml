definition: >-
  The agent says that a booking or date has been moved to another time.
change: true
phrases: [
  moved, rescheduled, rebooked, changed, switched, shifted, pushed, is now on, is now at,
  is now for,
]
