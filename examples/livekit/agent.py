"""An ordinary LiveKit agent file, which takes its policy and tools from vamos's gateway."""

import os

import httpx
from livekit.agents import (
    Agent,
    AgentServer,
    AgentSession,
    JobContext,
    JobProcess,
    function_tool,
    inference,
)
from livekit.plugins import openai
from local_speech import PiperTTS, WhisperSTT

TOOLS_URL = os.environ["VAMOS_TOOLS_URL"]


def prewarm(process: JobProcess) -> None:
    """Loads the models before the agent connects, so that the caller does not wait for them."""
    process.userdata["stt"] = WhisperSTT(os.environ["WHISPER_MODEL"])
    process.userdata["tts"] = PiperTTS(os.environ["PIPER_VOICE"])


# Without `host`, its health port is on every interface.
server = AgentServer(host="127.0.0.1", setup_fnc=prewarm, initialize_process_timeout=100)


def tool_for(declaration: dict, client: httpx.AsyncClient):
    async def use(raw_arguments: dict[str, object]) -> str:
        return (await client.post(f"{TOOLS_URL}/{declaration['name']}", json=raw_arguments)).text

    return function_tool(use, raw_schema=declaration)


@server.rtc_session()
async def answer(job: JobContext) -> None:
    client = httpx.AsyncClient(trust_env=False, timeout=60)
    job.add_shutdown_callback(client.aclose)
    world = (await client.get(TOOLS_URL)).json()
    session = AgentSession(
        # Slow to stop, so that a turn is transcribed whole.
        vad=inference.VAD(min_silence_duration=0.8),
        stt=job.proc.userdata["stt"],
        llm=openai.LLM(
            base_url=os.environ["LLM_URL"],
            api_key=os.environ.get("LLM_API_KEY", "none"),
            model=os.environ.get("LLM_MODEL", "reference"),
        ),
        tts=job.proc.userdata["tts"],
        turn_handling={
            "turn_detection": "vad",
            "interruption": {"mode": "vad", "resume_false_interruption": False},
        },
        max_tool_steps=10,
    )
    agent = Agent(
        instructions=f"{world['policy']}\n\nToday is {world['today']}.",
        tools=[tool_for(tool["function"], client) for tool in world["tools"]],
    )
    await session.start(agent, room=job.room)
    session.say("Hello, thanks for calling. How can I help you?")
