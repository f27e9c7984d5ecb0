definition: >-
  The agent says that paperless billing is on.
change: true
phrases: [
  paperless ... on, paperless ... enabled, paperless ... active, paperless ... set up,
  enabled ... paperless, turned on ... paperless, switched ... paperless, enrolled ... paperless,
  now ... paperless, signed ... paperless, are paperless, will now ... email,
]
opposite: [
  paperless ... off, paperless ... disabled, turned off ... paperless, back to paper,
  back on paper,
]
