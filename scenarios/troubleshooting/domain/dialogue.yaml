# How the reference agent talks in this domain. No other agent sees this file.
slots:
  phone: {type: digits, length: 10, label: phone number}
  airplane:
    type: choice
    ask: Please look at the status bar. What does it show?
    options: {"on": airplane mode on|airplane mode is on, "off": airplane mode off|airplane mode is off}
  speed:
    type: choice
    ask: Please run a speed test. What does it show?
    options: {some: megabit*|mega|mbps, none: no connection|fail*}

identify:
  - get: phone
  - {call: get_line, with: {phone: "{phone}"}}

requests:
  no_data:
    cues: data|internet|online|connect*|load*
    steps:
      - get: airplane
      - {if: airplane = on, instruct: Please turn off airplane mode.}
      - instruct: Please turn on mobile data.
      - {unless: settings = current, call: send_settings, with: {phone: "{phone}"}}
      - instruct: Please restart the handset.
      - get: speed
      - {if: speed = some, say: Your mobile data is working again.}
      - {if: speed = none, refuse: "I'm sorry, I can't fix this by phone."}
