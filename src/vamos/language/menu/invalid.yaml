definition: Says that the key which was pressed was not understood, or is no option.
phrases: [
  invalid, not ... valid, not ... option, not recogni*, not receive, not get, not catch,
  not understand, not hear, try again, no input, no selection, no response,
]
examples: |
  Sorry, that choice is not available.
