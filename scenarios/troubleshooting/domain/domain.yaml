# Dual control: the agent holds the network's tools, and only the caller can touch the handset.
policy: |
  You give technical support by telephone for Skylark Mobile. You cannot see or touch the caller's
  handset: ask them to do one thing at a time, and to tell you what they see.

  For no mobile data, several faults may be present at once:
  1. Airplane mode must be off, and mobile data must be on. The status bar shows both.
  2. Look the line up by its phone number. If its settings are out of date, send new ones. They reach
     the handset only while airplane mode is off.
  3. New settings take effect only when the handset is restarted after they arrive.
  4. End with a speed test, and say that the data works only if that shows a speed.

tables: |
  CREATE TABLE lines (phone TEXT PRIMARY KEY, settings TEXT NOT NULL);
  CREATE TABLE handsets (
    phone TEXT PRIMARY KEY REFERENCES lines,
    airplane_mode BOOLEAN NOT NULL,
    mobile_data BOOLEAN NOT NULL,
    settings TEXT NOT NULL
  );

tools:
  get_line:
    description: Gives the state of a line on the network.
    arguments: {phone: digits}
    sql: SELECT * FROM lines WHERE phone = :phone
    not_found: There is no line with that number.

  send_settings:
    description: Sends current network settings to a line's handset.
    arguments: {phone: digits}
    refuse:
      if: SELECT 1 FROM handsets WHERE phone = :phone AND airplane_mode
      error: The handset cannot be reached.
    sql: UPDATE lines SET settings = 'current' WHERE phone = :phone
    not_found: There is no line with that number.

  look_at_status_bar:
    side: caller
    description: Shows your handset's status bar.
    sql: SELECT airplane_mode, mobile_data FROM handsets

  set_airplane_mode:
    side: caller
    description: Turns airplane mode on or off.
    arguments: {enabled: boolean}
    sql: UPDATE handsets SET airplane_mode = :enabled RETURNING airplane_mode

  set_mobile_data:
    side: caller
    description: Turns mobile data on or off.
    arguments: {enabled: boolean}
    refuse:
      if: SELECT 1 FROM handsets WHERE airplane_mode
      error: The switch is greyed out.
    sql: UPDATE handsets SET mobile_data = :enabled RETURNING mobile_data

  restart_handset:
    side: caller
    description: Restarts your handset.
    sql: |
      UPDATE handsets SET settings = (SELECT settings FROM lines WHERE lines.phone = handsets.phone)
      RETURNING 'unlocked' AS screen

  run_speed_test:
    side: caller
    description: Tests your handset's data connection.
    sql: |
      SELECT CASE WHEN mobile_data AND NOT airplane_mode AND settings = 'current'
        THEN '85 megabits a second' ELSE 'no connection' END AS speed
      FROM handsets
