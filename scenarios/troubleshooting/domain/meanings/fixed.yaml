definition: >-
  The agent says that the problem is fixed, and the service works again.
phrases: [
  working, works, fixed, resolved, back online, connected, restored, back up, up and running,
]
examples: |
  Your mobile data is working again.
  Fixed.
  You're back online.
  That did it.
  The issue has been resolved.
  Service has been restored.
  Great, you're connected.
  Looks like it's all working now.
  You're up and running.
  That sorted it.
  Data's back.
  Glad that fixed it.
  Your connection is functioning normally.
  We got it going.
  Problem solved.
  Everything checks out now, so you're good to go.
contrary: |
  It's still not working.
  That didn't fix it.
  You're still offline.
  The problem hasn't been resolved.
  There's still no connection.
near_misses: |
  Is it working now?
  Let's get that fixed.
  Please restart your phone.
  I'm working on it.
  That should work once you restart.
  Turn off airplane mode.
  I've enabled roaming.
  Let me know if it works.
  I'm sorry it isn't loading.
  Try loading a page.
