definition: >-
  The agent says that a payment has been made or a bill is paid.
change: true
phrases: [
  paid, charged, settled, went through, gone through, processed ... payment, made ... payment,
  taken ... payment, took ... payment, received ... payment, payment ... processed,
  payment ... successful, payment ... complete, payment ... approved, payment ... received,
  payment ... accepted, payment ... confirmed, payment ... posted, payment ... made,
]
opposite: [
  unpaid, still outstanding,
]
