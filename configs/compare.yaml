# Hosted speech-to-speech models and a hosted cascade, on completion, latency and cost.
# Needs the three keys, and a model's name in each ${VARIABLE}. For dollars, copy this file and
# fill in your models' prices; see docs/models.md. docs/agents.md names current models.
scenarios: [energy]
limit: 20
channels: [phone]
clock: realtime # for the cascade too, so that all are timed alike
verifier: # an LLM judge settles what each stack said, however it words it
  base_url: https://api.openai.com/v1
  model: ${OPENAI_CHAT_MODEL}
  api_key_env: OPENAI_API_KEY
  decide: true
  # price: {input_per_million: ?, cached_per_million: ?, output_per_million: ?}
agents:
  openai-realtime:
    type: openai_realtime
    model: ${OPENAI_REALTIME_MODEL}
    api_key_env: OPENAI_API_KEY
    # price: {input_per_million: ?, cached_per_million: ?, output_per_million: ?,
    #   audio_input_per_million: ?, cached_audio_per_million: ?, audio_output_per_million: ?}
  openai-live:
    type: openai_live
    model: ${OPENAI_LIVE_MODEL}
    api_key_env: OPENAI_API_KEY
    # price: {per_minute: ?}
    delegate:
      model: ${OPENAI_CHAT_MODEL}
      # price: {input_per_million: ?, cached_per_million: ?, output_per_million: ?}
  grok-voice:
    type: openai_realtime
    dialect: xai
    model: ${XAI_VOICE_MODEL}
    api_key_env: XAI_API_KEY
    # price: {per_minute: ?}
  gemini-live:
    type: gemini_live
    model: ${GEMINI_LIVE_MODEL}
    api_key_env: GEMINI_API_KEY
    # price: {input_per_million: ?, output_per_million: ?,
    #   audio_input_per_million: ?, audio_output_per_million: ?}
  cascade:
    type: cascade
    stt:
      base_url: https://api.openai.com/v1
      model: ${OPENAI_STT_MODEL}
      api_key_env: OPENAI_API_KEY
      # price: {per_minute: ?}
    llm:
      base_url: https://api.openai.com/v1
      model: ${OPENAI_CHAT_MODEL}
      api_key_env: OPENAI_API_KEY
      # price: {input_per_million: ?, cached_per_million: ?, output_per_million: ?}
    # It speaks with local Piper, because OpenAI's speech route closes on 2027-01-06.
