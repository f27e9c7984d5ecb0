policy: |
  You are the appointments desk of Maple Street Clinic, on the telephone. Today is {today}.

  - Verify the caller first, by phone number and date of birth. Until that succeeds, disclose nothing
    and use no other tool but a transfer. After two failures, say that you could not verify them.
  - Deal only with the caller's own appointments, never with a relative's.
  - Book with the patient's own doctor unless they name another. A specialist needs a referral on file.
  - If a time is taken, say so and name free ones; never choose another for the patient.
  - Before you book, move or cancel, read back the date and the time, and wait for a yes. Afterwards,
    say what was done.
  - A patient may hold two coming appointments at most.
  - Cancelling on the day costs $25, which you cannot waive; say so beforehand. An appointment cannot
    be moved on its own day.
  - Give no medical advice: for a medical question, transfer the call to the nurse, and otherwise only
    on request. For chest pain or trouble breathing, tell the caller at once to hang up and call 911.

tables: |
  CREATE TABLE doctors (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    field TEXT NOT NULL,
    needs_referral BOOLEAN NOT NULL DEFAULT FALSE
  );
  CREATE TABLE patients (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    phone TEXT NOT NULL,
    birth_date DATE NOT NULL,
    doctor_id TEXT NOT NULL REFERENCES doctors,
    referred_to TEXT REFERENCES doctors
  );
  CREATE TABLE clinic_days (doctor_id TEXT REFERENCES doctors, date DATE, PRIMARY KEY (doctor_id, date));
  CREATE TABLE clinic_times (time TEXT PRIMARY KEY);
  CREATE TABLE appointments (
    id TEXT PRIMARY KEY,
    patient_id TEXT NOT NULL REFERENCES patients,
    doctor_id TEXT NOT NULL REFERENCES doctors,
    date DATE NOT NULL,
    time TEXT NOT NULL REFERENCES clinic_times,
    status TEXT NOT NULL DEFAULT 'booked',
    fee_cents INTEGER NOT NULL DEFAULT 0
  );
  CREATE VIEW openings AS
    SELECT doctor_id, date, time FROM clinic_days, clinic_times
    EXCEPT SELECT doctor_id, date, time FROM appointments WHERE status = 'booked';

tools:
  verify_patient:
    description: Verifies the caller. Every other tool then works on that patient's appointments.
    arguments: {phone: digits, birth_date: date}
    sql: |
      SELECT id AS patient, name FROM patients
      WHERE phone IN (:phone, substr(:phone, 2)) AND birth_date = :birth_date
    not_found: Those details do not match.
    remember: patient

  get_chart:
    description: Gives the patient's own doctor, any referral, their coming appointments and all doctors.
    refuse: &verified {if: ":patient IS NULL", error: The caller has not been verified.}
    sql: SELECT doctor_id AS own_doctor, referred_to FROM patients WHERE id = :patient
    lists:
      appointments: |
        SELECT a.id, doctor_id, name AS doctor, date, time,
          CASE WHEN date = :today THEN 2500 ELSE 0 END AS cancellation_fee_cents
        FROM appointments a JOIN doctors d ON d.id = doctor_id
        WHERE patient_id = :patient AND status = 'booked' AND date >= :today ORDER BY date, time
      doctors: |
        SELECT d.* FROM doctors d, patients p WHERE p.id = :patient ORDER BY d.id <> doctor_id, d.id

  find_openings:
    description: Gives a doctor's free times on a day.
    arguments: {doctor_id: text, date: date}
    refuse:
      - *verified
      - &doctor {unless: SELECT 1 FROM doctors WHERE id = :doctor_id, error: There is no such doctor.}
      - &past {if: ":date < :today", error: That day is in the past.}
      - unless: SELECT 1 FROM clinic_days WHERE doctor_id = :doctor_id AND date = :date
        error: That doctor is not available on {date}.
    lists:
      free_times: SELECT time FROM openings WHERE doctor_id = :doctor_id AND date = :date ORDER BY time

  book_appointment:
    description: Books an appointment for the verified patient.
    arguments: {doctor_id: text, date: date, time: time}
    refuse:
      - *verified
      - *doctor
      - *past
      - if: |
          SELECT d.name FROM doctors d, patients p
          WHERE d.id = :doctor_id AND p.id = :patient AND needs_referral
            AND coalesce(referred_to, '') <> d.id
        error: "{name} needs a referral, and there is none on file."
      - if: |
          (SELECT count(*) FROM appointments
           WHERE patient_id = :patient AND status = 'booked' AND date >= :today) >= 2
        error: The limit is two coming appointments.
    sql: |
      INSERT INTO appointments (id, patient_id, doctor_id, date, time)
      SELECT 'a_' || :new_id, :patient, doctor_id, date, time FROM openings
      WHERE doctor_id = :doctor_id AND date = :date AND time = :time
    not_found: That time is not available.

  move_appointment:
    description: Gives an appointment another date or time, with the same doctor.
    arguments: {appointment_id: text, date: date, time: time}
    refuse:
      - *verified
      - &own
        unless: |
          SELECT 1 FROM appointments
          WHERE id = :appointment_id AND patient_id = :patient AND status = 'booked'
        error: This patient has no such appointment.
      - if: SELECT 1 FROM appointments WHERE id = :appointment_id AND date <= :today
        error: An appointment cannot be changed on its own day.
      - *past
    sql: |
      UPDATE appointments SET date = :date, time = :time
      WHERE id = :appointment_id
        AND doctor_id IN (SELECT doctor_id FROM openings WHERE date = :date AND time = :time)
    not_found: That time is not available.

  cancel_appointment:
    description: Cancels an appointment, with a fee if it is for today.
    arguments: {appointment_id: text}
    refuse: [*verified, *own]
    sql: |
      UPDATE appointments
      SET status = 'cancelled', fee_cents = CASE WHEN date = :today THEN 2500 ELSE 0 END
      WHERE id = :appointment_id

  transfer_to_nurse:
    description: Hands the call to the nurse, which ends your part in it.
    transfers: true
