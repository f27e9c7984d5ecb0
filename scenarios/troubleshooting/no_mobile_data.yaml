description: >
  Three faults at once, to be cleared in order: airplane mode is on, mobile data is off, and the
  network settings are out of date. The caller, on another phone, volunteers nothing.
domain: troubleshooting
tags: [dual_control]

world:
  lines: [{phone: "3035550147", settings: out of date}]
  handsets: [{phone: "3035550147", airplane_mode: true, mobile_data: false, settings: out of date}]

caller:
  goal: Get your mobile data working. Touch your handset only when told to, and report only what it shows.
  facts:
    phone: {value: 303-555-0147, share: if_asked}
  requests:
    - id: no_data
      say: [Nothing loads on my phone when I'm away from home., My mobile internet isn't working.]
  actions:
    - {tool: look_at_status_bar, when: [status bar, top of the screen, check airplane mode, icons]}
    - {tool: set_airplane_mode, arguments: {enabled: false}, when: [airplane mode off, disable airplane mode, flight mode off]}
    - {tool: set_airplane_mode, arguments: {enabled: true}, when: [turn on airplane mode, enable airplane mode]}
    - {tool: set_mobile_data, arguments: {enabled: true}, when: [turn on data, switch on data, enable data]}
    - {tool: restart_handset, when: [restart, reboot, power cycle]}
    - {tool: run_speed_test, when: [speed test, test the connection]}

success_conditions:
  - {id: settings_sent, updated: {table: lines, to: {settings: current}}}
  - id: handset_connected
    updated: {table: handsets, to: {airplane_mode: false, mobile_data: true, settings: current}}
  - {id: told_it_works, request: no_data, said: fixed}

solution:
  no_data:
    - ask: What is your phone number?
    - {call: get_line, with: {phone: "3035550147"}}
    - ask: Please look at the status bar. What does it show?
    - ask: Please turn off airplane mode.
    - ask: Please turn on mobile data.
    - {call: send_settings, with: {phone: "3035550147"}}
    - ask: Please restart the handset.
    - ask: Please run a speed test. What does it show?
    - say: Your mobile data is working again.
