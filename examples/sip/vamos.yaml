# The reference agent behind baresip and Kamailio. run.sh starts all three.
scenarios: [plan_under_50_1]
user_persona: everyday
agents:
  sip:
    type: sip
    uri: sip:agent@127.0.0.1:5070;transport=tcp
    password_env: SIP_PASSWORD
    health_url: http://127.0.0.1:8008/health
    ready_within_s: 120
    concurrency: 1 # it runs its speech models on this machine
