# This project's own gate. After a change that is meant to move it, renew the baseline:
#   vamos run .ci/gate.yaml --out results/new; rm -r results/baseline
#   vamos baseline results/new --out results/baseline
scenarios: [energy, cards, restaurant, disputes, appointments]
limit: 26
channels: [text]
gate:
  min_pass_rate: 0.9
  baseline: ../results/baseline
  max_drop: 0
  on_inconclusive: fail
