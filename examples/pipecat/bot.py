"""A Pipecat phone bot, built of stock services, that takes its policy and tools from vamos."""

import asyncio
import os
from pathlib import Path

import httpx
import uvicorn
from fastapi import FastAPI, WebSocket
from observer import HearingReporter
from pipecat.adapters.llm.schemas.function_schema import FunctionSchema
from pipecat.adapters.llm.schemas.tools_schema import ToolsSchema
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames.frames import TTSSpeakFrame
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.runner.utils import parse_telephony_websocket
from pipecat.serializers.twilio import TwilioFrameSerializer
from pipecat.services.llm_service import FunctionCallParams
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.base_transport import BaseTransport
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams, FastAPIWebsocketTransport
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

VOICE = Path(os.environ["PIPER_VOICE"])
GREETING = "Hello, thanks for calling. How can I help you?"

app = FastAPI()


@app.get("/health")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@app.websocket("/ws")
async def answer(socket: WebSocket) -> None:
    await socket.accept()
    _, call = await parse_telephony_websocket(socket)
    # Left on, auto_hang_up needs Twilio credentials, and posts to Twilio when the call ends.
    serializer = TwilioFrameSerializer(
        call["stream_id"], params=TwilioFrameSerializer.InputParams(auto_hang_up=False)
    )
    transport = FastAPIWebsocketTransport(
        socket,
        FastAPIWebsocketParams(
            audio_in_enabled=True, audio_out_enabled=True, serializer=serializer
        ),
    )
    async with httpx.AsyncClient(trust_env=False, timeout=60) as client:
        reporter = HearingReporter(client, call["body"]["reports_url"])
        await talk(transport, client, call["body"]["tools_url"], reporter, rate=8000)


async def talk(
    transport: BaseTransport,
    client: httpx.AsyncClient,
    tools_url: str,
    *observers: HearingReporter,
    rate: int,
) -> None:
    world = (await client.get(tools_url)).json()

    async def use_tool(use: FunctionCallParams) -> None:
        response = await client.post(f"{tools_url}/{use.function_name}", json=dict(use.arguments))
        await use.result_callback(response.json())

    # Loading a model on the event loop would stall the connection as it is being set up.
    stt = await asyncio.to_thread(
        WhisperSTTService,
        device="cpu",
        compute_type="int8",
        settings=WhisperSTTService.Settings(model=os.environ["WHISPER_MODEL"], no_speech_prob=0.9),
    )
    llm = OpenAILLMService(
        base_url=os.environ["LLM_URL"],
        api_key=os.environ.get("LLM_API_KEY", "none"),
        settings=OpenAILLMService.Settings(
            model=os.environ.get("LLM_MODEL", "reference"),
            system_instruction=f"{world['policy']}\n\nToday is {world['today']}.",
        ),
    )
    llm.register_function(None, use_tool)
    tts = await asyncio.to_thread(
        PiperTTSService,
        download_dir=VOICE.parent,
        settings=PiperTTSService.Settings(voice=VOICE.stem),
    )
    tools = ToolsSchema([schema(tool["function"]) for tool in world["tools"]])
    caller, bot = LLMContextAggregatorPair(
        LLMContext(tools=tools),
        user_params=LLMUserAggregatorParams(
            # Quick to start, for a bare "yes"; slow to stop, so that a turn is transcribed whole.
            vad_analyzer=SileroVADAnalyzer(params=VADParams(start_secs=0.1, stop_secs=0.8)),
            user_turn_strategies=UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy()]),
        ),
    )
    worker = PipelineWorker(
        Pipeline([transport.input(), stt, caller, llm, tts, transport.output(), bot]),
        # At 8000 Hz in, Pipecat's Whisper service transcribes nothing.
        params=PipelineParams(audio_in_sample_rate=16_000, audio_out_sample_rate=rate),
        observers=list(observers),
    )

    @transport.event_handler("on_client_connected")
    async def greet(*_: object) -> None:
        await worker.queue_frame(TTSSpeakFrame(GREETING))

    @transport.event_handler("on_client_disconnected")
    async def stop(*_: object) -> None:
        await worker.cancel()

    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


def schema(function: dict) -> FunctionSchema:
    parameters = function["parameters"]
    return FunctionSchema(
        function["name"],
        function["description"],
        parameters.get("properties", {}),
        parameters.get("required", []),
    )


if __name__ == "__main__":
    uvicorn.run(app, host="127.0.0.1", port=int(os.environ.get("BOT_PORT", "8765")))
