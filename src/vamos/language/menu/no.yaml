definition: The option that turns down what was just said.
phrases: [
  "no", not, incorrect, wrong, otherwise, cancel, decline, reject, change, to correct, go back,
  start over, start again, try again, re enter,
]
examples: |
  if not
  to make a correction
