# Three billing calls to the reference agent, on a telephone line and again with a television on.
scenarios: [pay_bill_1, extend_16_days_1, plan_under_50_2]
channels: [phone, tv]
