# Calls an IVR: the caller presses keys in its menus, and waits through its hold music.
scenarios: inbound
channels: [text]
agents:
  ivr: {type: python, class: "ivr.py:Ivr"}
gate: {min_pass_rate: 1}
