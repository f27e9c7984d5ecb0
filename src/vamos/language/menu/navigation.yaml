definition: An option that only moves about the menu or leaves it, and so serves no request.
phrases: [
  repeat this, repeat these, repeat the, hear ... again, listen again, main menu, previous menu,
  go back, start over, start again, end this call, end the call, hang up, spanish, espanol, french,
  francais,
]
examples: |
  to repeat
  to hear the options once more
  to return to the start
