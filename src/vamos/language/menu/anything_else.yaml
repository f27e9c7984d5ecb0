definition: The option for whatever the menu does not list, which usually leads to a person.
phrases: [
  anything else, everything else, something else, all other, any other, other question,
  other inquir*, other enquir*, other call, other matter, other reason, none of these,
  representative, operator, an agent, live agent, someone, somebody, a person, a human, real person,
  front desk, reception*, customer service, member of our, associate, more options,
]
examples: |
  for all other calls
  to speak with our staff
  to talk to the team
  for general questions
  for further assistance
