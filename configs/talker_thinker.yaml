# A slow model alone, against the same model behind a fast talker.
# Name the two in THINKER_MODEL and TALKER_MODEL. LLM_URL is an OpenAI-compatible endpoint, and
# LLM_API_KEY holds its key: any text, if it needs none.
scenarios: [energy]
limit: 20
# The slow model is also the LLM judge, which settles what was said.
verifier: {base_url: "${LLM_URL}", model: "${THINKER_MODEL}", api_key_env: LLM_API_KEY, decide: true}
agents:
  thinker-alone:
    type: cascade
    llm: &thinker {base_url: "${LLM_URL}", model: "${THINKER_MODEL}", api_key_env: LLM_API_KEY}
  with-talker:
    type: cascade
    llm: *thinker
    talker: {base_url: "${LLM_URL}", model: "${TALKER_MODEL}", api_key_env: LLM_API_KEY}
