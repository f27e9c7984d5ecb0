definition: >-
  The agent says that the customer used more energy than before, or names usage as the cause of a
  higher bill.
phrases: [
  usage ... higher, usage ... up, usage ... increase, usage ... rose, usage ... jumped,
  consumption ... higher, consumption ... up, consumption ... increase, consumption ... rose,
  consumption ... jumped, use ... more, higher usage, increased usage, more electricity,
  more energy, more power, increase in usage,
]
opposite: [
  usage ... lower, usage ... down, usage ... fell, usage ... dropped, usage ... same,
  usage ... unchanged, usage ... flat, use ... less, use ... fewer, lower usage,
]
examples: |
  You used more.
  You used more electricity.
  Your usage went up.
  Usage is up.
  Usage was higher this month.
  Your consumption increased by thirty percent.
  You used 210 more kilowatt hours.
  Usage rose from 560 to 770 kWh.
  You went through a lot more power.
  You burned more energy than last month.
  Your usage nearly doubled.
  There was a spike in usage.
  It's due to higher usage.
  Mostly usage.
  It's the usage.
  The main reason is how much energy you used.
  Usage is the main driver.
  The increase comes from your consumption.
  It comes down to heavier use.
  More kilowatt hours this time.
  The meter recorded more use than before.
  Your household drew more power.
  The rise is attributable to increased consumption.
  Because you used more.
  Extra usage accounts for $35 of it.
  Last month you used less.
  The biggest factor is that you used 770 kilowatt hours this month, up from 560 in December.
  You used 581 kWh, up from 498.
  More electricity was used.
  That's 275 extra kilowatt hours.
  You ran through more power than usual.
  Your usage rose.
  Usage jumped.
  Higher usage.
  About $35 of the increase came from usage.
  Most of the difference is from using more energy.
  Your home consumed noticeably more.
  Usage climbed by 40 percent.
  It's really just that you used more.
  Your energy use was greater this period.
  The cause is your usage, not the rate.
  It's usage rather than price.
  You used 820 kWh versus 640 the month before.
  Main cause: usage.
  It's mostly usage.
  It comes down to usage.
  You burned through more power.
  It is attributable to greater consumption.
contrary: |
  Your usage didn't go up.
  You used less.
  Usage went down.
  Your usage was about the same.
  Usage is flat.
  Your consumption was unchanged.
  It's not your usage.
  You didn't use more.
  You used fewer kilowatt hours.
  Usage fell from 770 to 560 kWh.
  Usage barely moved.
  Usage isn't the cause.
  You used less this month.
  You used less electricity than before.
  You used 35 fewer kilowatt hours.
  Your usage was lower.
  Usage dropped.
  It's not because you used more.
  Your usage hardly changed.
  Lower usage saved you $2.
  You used 498 kWh, down from 581.
near_misses: |
  Let me check your usage.
  I'll see whether you used more.
  If you use more, the bill goes up.
  People often use more in winter.
  It could be usage.
  You used 640 kilowatt hours.
  The rate went up.
  The price per kilowatt hour is higher.
  Your bill went up.
  The period had more days.
  You can use a different card.
  I can give you tips to cut your usage.
