# What every scenario starts from: boxing is full, and yoga has room.
backend:
  setup:
    - {on: gym, sql: "CREATE TABLE IF NOT EXISTS bookings (member TEXT, class TEXT)"}
    - {on: gym, sql: "DELETE FROM bookings"}
    - {on: gym, sql: "INSERT INTO bookings VALUES ('1001', 'boxing'), ('1002', 'boxing')"}
  teardown:
    - {on: gym, sql: "DROP TABLE bookings"}
