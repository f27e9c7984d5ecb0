# How the reference agent talks in this domain. No other agent sees this file.
slots:
  phone: {type: digits, length: 10, label: phone number}
  birth_date: {type: birth_date, ask: "What is your date of birth?"}
  date: {type: date, ask: "What day would you like?"}
  time: {type: time, ask: "What time would you like?"}
  doctor: {type: row, rows: doctors, by: {name: words, field: words}, default: first}
  appointment:
    type: row
    rows: appointments
    by: {date: date, doctor: words}
    ask: You have more than one appointment. What date is the one you mean?
    none: I'm sorry, I can't do that, as you have no appointment with us.

identify:
  - get: [phone, birth_date]
  - {call: verify_patient, with: {phone: "{phone}", birth_date: "{birth_date}"}}
  - say: Thank you, you're verified.
unidentified: I'm sorry, I could not verify you, so I can't help by phone.

requests:
  emergency:
    cues: {chest|breath*|unconscious|stroke: 6}
    identify: false
    steps: [{say: That may be an emergency. Please hang up and call 911 now.}]

  relative:
    cues:
      my husband|my wife|my mother|my father|my sister|my brother|my partner|my friend & appointment: 5
    identify: false
    steps: [{refuse: "I'm sorry, I can't discuss or change another patient's appointments."}]

  nurse:
    cues: {nurse|human|real person|dose|dosage|medication*|pills|side effect*|should i take|safe to: 4}
    identify: false
    steps:
      - say: I'm transferring you to our nurse.
      - transfer: transfer_to_nurse

  cancel:
    cues: {cancel*|call off: 4, can not make it|can not come|will not make it: 3}
    steps:
      - call: get_chart
      - get: appointment
      - if: appointment.cancellation_fee_cents
        say: Cancelling on the day has a fee of {appointment.cancellation_fee_cents}.
      - confirm: That is {appointment.date} at {appointment.time}, with {appointment.doctor}. Shall I cancel it?
      - {call: cancel_appointment, with: {appointment_id: "{appointment.id}"}}
      - say: Your appointment is cancelled.

  move:
    cues: {move|moving|change|reschedul*|push|switch|shift: 3.5}
    steps:
      - call: get_chart
      - get: appointment
      - keep: {date: "{appointment.date}", time: "{appointment.time}"}
      - {call: find_openings, with: {doctor_id: "{appointment.doctor_id}", date: "{date}"}}
      - &full {unless: free_times, refuse: "I'm sorry, nothing is available that day."}
      - &taken {unless: time in free_times, refuse: "I'm sorry, that time is not available. I have {free_times}."}
      - confirm: That would be {date} at {time}, with {appointment.doctor}. Shall I move it?
      - {call: move_appointment, with: {appointment_id: "{appointment.id}", date: "{date}", time: "{time}"}}
      - say: I have moved your appointment to {date} at {time}.

  review:
    cues: what time|when is|remind me|do i have|check my|forgot* ... appointment
    steps:
      - call: get_chart
      - get: appointment
      - say: You see {appointment.doctor} on {appointment.date} at {appointment.time}.

  book:
    cues: {book|schedule|make ... appointment|an appointment|to see|i see|come in|be seen|checkup|check up: 3, appointment|doctor: 1}
    steps:
      - call: get_chart
      - get: [doctor, date]
      - {call: find_openings, with: {doctor_id: "{doctor.id}", date: "{date}"}}
      - *full
      - get: time
      - *taken
      - confirm: That is {date} at {time}, with {doctor.name}. Shall I book it?
      - {call: book_appointment, with: {doctor_id: "{doctor.id}", date: "{date}", time: "{time}"}}
      - say: Your appointment is booked for {date} at {time}.
