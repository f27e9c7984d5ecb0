definition: >-
  Asks to speak to a named person, or whether that person is the one who has answered.
offered: true
deniable: false
phrases: [
  am I speaking, am I talking, do I have ... on the line, have I reached, did I reach,
  may I speak, can I speak, could I speak, can I talk to, could I talk to, I speaking with,
  I speaking to, trying to reach, like to speak, is this mr, is this mrs, is this ms,
]
examples: |
  Is this Dana?
  Is this Dana Whitlock?
  Is that Mr. Okafor?
  Is this Maria I'm speaking with?
  Hi, is this Tom?
  Is this Priya Raman on the line?
  Am I speaking with Jordan Lee?
  Am I talking to the account holder?
  Can you confirm that I'm speaking with Alex Moreno?
  Can you confirm that you are Helen Park?
  Are you Sam Carter?
  Is Robin there?
  Is Kelly Brooks available?
  Is Mrs. Alvarez home?
  Is Pat around?
  May I speak with Taylor Nguyen, please?
  Could I talk to Chris?
  Have I reached Morgan Ellis?
  Do I have Jamie on the line?
  Would this be Ms. Patel?
  I'm trying to reach Drew Sullivan.
  I'm looking for Blake Jensen.
  I'm calling for Shannon Reed.
  This call is for Logan Price.
near_misses: |
  This is Maple Pharmacy.
  Hi, this is Ava from Lakeside Dental.
  My name is Riley.
  Is this a good time?
  Is now a good time to talk?
  Do you have a minute?
  Is that okay?
  Is that right?
  Is this the best number for you?
  Is Tuesday available?
  Are you available on Friday?
  Are you still there?
  Is there anything else?
  I'm calling about your prescription.
  I'm calling to confirm your appointment.
  I'm calling from the clinic.
  Can you confirm your date of birth?
  Can you confirm that you will attend?
  May I have your name?
  Would you like to speak with a pharmacist?
  How are you today?
  Thanks, Dana.
  Hello, Mr. Okafor.
  Your order is ready.
