description: Words only, with no sound. Tests the agent's reasoning apart from its hearing.
audio: false
inject_asr_errors: false  # true, or a rate, corrupts words as a recogniser would
