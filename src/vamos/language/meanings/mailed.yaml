definition: >-
  The agent says that it has been sent and is on its way.
phrases: [
  mailed, shipped, sent, dispatched, posted, in the mail, in the post, on its way, on the way,
  in transit, en route, went out, gone out,
]
