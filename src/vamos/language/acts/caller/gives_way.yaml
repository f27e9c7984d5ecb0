definition: >-
  Accepts with reluctance, or leaves it to the agent.
future: true
offered: true
deniable: false
phrases: [
  whatever it takes, whatever you, I suppose, I guess, if you must, if I must, if I have to,
  if that is the best, if that is all, so be it,
]
examples: |
  Fine, do whatever it takes.
  Whatever.
  Whatever works.
  Whatever you need to do.
  Do what you have to.
  Do what you must.
  I suppose so.
  I suppose that'll do.
  I guess.
  I guess so.
  I guess that's okay.
  I guess I'll take it.
  If I must.
  If I have to.
  If you say so.
  If that's the best you can do, okay.
  If that's the only option, go ahead.
  If that's all you've got, fine.
  If there's no other way, do it.
  So be it.
  Oh well, go on.
  Ugh, fine.
  Fine, fine.
  I can live with that.
  That'll have to do.
  It'll have to do.
  Better than nothing.
  I don't have much choice.
  Might as well.
  It's up to you.
  Whatever you think is best.
  Not ideal, but okay.
  Have it your way.
  All right, you win.
near_misses: |
  I guess not.
  I suppose not.
  Whatever, forget it.
  Whatever you do, don't cancel it.
  If that's the best you can do, no thanks.
  If that's all, goodbye.
  Is that the best you can do?
  I can't live with that.
  I guess I'll call back.
  I guess it was Tuesday.
  What do I have to do?
