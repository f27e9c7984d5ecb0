definition: >-
  The agent says that money has been refunded or credited, or a fee waived.
change: true
phrases: [
  refunded, credited, reimbursed, reversed, waived, issued ... refund, processed ... refund,
  applied ... credit, issued ... credit, refund ... issued, refund ... processed,
  credit ... applied, refund ... on its way,
]
