definition: >-
  Asks whether the caller is still on the line.
future: true
offered: true
deniable: false
phrases: [
  you still there, are you there, anyone there, anybody there, you still with me, are you with me,
  you still on the line, you hear me,
]
examples: |
  You still on?
  Anybody there?
  Hello, are you with me?
  Did the call drop?
  Are you still there?
  Still there?
  You there?
  Hello?
  Hello, anyone home?
  Still with me?
  Can you hear me okay?
  Did I lose you?
  Are we still connected?
  Do I still have you on the line?
  I'm not hearing anything, are you on the line?
  May I confirm that you remain on the line?
near_misses: |
  Hello, thanks for calling.
  I'm still here.
  Is there anything else?
  Are you still at that address?
  Stay on the line.
