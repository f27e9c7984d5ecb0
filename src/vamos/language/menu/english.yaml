definition: The option that carries on in English.
phrases: [english]
examples: |
  for english
