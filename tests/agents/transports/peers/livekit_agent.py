"""An ordinary LiveKit agent file. Its STT, LLM and TTS are stand-ins; the session is LiveKit's."""

import asyncio

import numpy as np
from livekit import rtc
from livekit.agents import Agent, AgentServer, AgentSession, function_tool, llm, stt


class StandIn(Agent):
    def __init__(self):
        super().__init__(instructions="")

    @function_tool
    async def look_up(self, day: str) -> dict:
        """Finds a booking."""
        return {"ok": True, "day": day}

    async def stt_node(self, audio, model_settings):
        speaking, kinds = False, stt.SpeechEventType
        async for frame in audio:
            was, speaking = speaking, np.abs(np.frombuffer(frame.data, np.int16)).max() > 500
            if speaking and not was:
                yield stt.SpeechEvent(kinds.START_OF_SPEECH)
            elif was and not speaking:
                words = [stt.SpeechData(language="en", text="Is Friday free?")]
                yield stt.SpeechEvent(kinds.FINAL_TRANSCRIPT, alternatives=words)
                yield stt.SpeechEvent(kinds.END_OF_SPEECH)

    async def llm_node(self, chat_ctx, tools, model_settings):
        if chat_ctx.items[-1].type == "function_call_output":
            yield "Friday is free."
        else:
            use = llm.FunctionToolCall(name="look_up", arguments='{"day": "Friday"}', call_id="1")
            yield llm.ChatChunk(id="1", delta=llm.ChoiceDelta(role="assistant", tool_calls=[use]))

    async def tts_node(self, text, model_settings):
        if [word async for word in text]:
            tone = (3000 * np.sin(np.arange(24_000) / 10)).astype(np.int16)
            yield rtc.AudioFrame(tone.tobytes(), 24_000, 1, len(tone))


class NoStt(stt.STT):
    async def _recognize_impl(self, *args, **kwargs):
        raise NotImplementedError


class NoLlm(llm.LLM):
    def chat(self, **kwargs):
        raise NotImplementedError


server = AgentServer(host="127.0.0.1")


@server.rtc_session()
async def answer(job):
    session = AgentSession(
        stt=NoStt(capabilities=stt.STTCapabilities(streaming=True, interim_results=False)),
        llm=NoLlm(),
        vad=None,
        turn_handling={"turn_detection": "stt", "interruption": {"mode": "vad"}},
    )

    @session.on("conversation_item_added")
    def hang_up(event):
        if getattr(event.item, "role", "") == "assistant":
            asyncio.get_running_loop().call_later(0.5, job.shutdown)

    await session.start(StandIn(), room=job.room)
