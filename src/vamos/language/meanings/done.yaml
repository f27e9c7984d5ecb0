definition: >-
  The agent says that what the caller asked for has been done.
change: true
phrases: [
  done, all set, you are set, taken care of, took care of, sorted, good to go, in place, complete,
  updated, changed, processed, approved, success, successful, successfully, went through,
  gone through, set that up, set it up, turned that on, turned it on, made the change,
]
