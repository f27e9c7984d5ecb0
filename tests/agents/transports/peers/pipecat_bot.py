"""A bot for Pipecat's own runner. It echoes the caller, and acts on the keys that are pressed."""

import asyncio

import aioice.ice
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.processors.frameworks.rtvi import RTVIFunctionCallReportLevel, RTVIObserverParams
from pipecat.runner.run import main
from pipecat.runner.utils import create_transport
from pipecat.transports.base_transport import TransportParams
from pipecat.workers.runner import WorkerRunner

aioice.ice.get_host_addresses = lambda use_ipv4, use_ipv6: ["127.0.0.1"]


class Echo(FrameProcessor):
    def __init__(self, body):
        super().__init__()
        self.body = body

    async def process_frame(self, frame, direction):
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.InputAudioRawFrame):
            frame = frames.OutputAudioRawFrame(frame.audio, frame.sample_rate, frame.num_channels)
        elif isinstance(frame, frames.InputDTMFFrame):
            await self.report(frame.button.value)
        await self.push_frame(frame, direction)

    async def report(self, key):
        use = {"function_name": "look_up", "tool_call_id": "1", "arguments": {"key": key}}
        for frame in [
            frames.TranscriptionFrame(f"Key {key}.", "caller", "now"),
            frames.FunctionCallInProgressFrame(**use),
            frames.FunctionCallResultFrame(**use, result={"told": sorted(self.body)}),
            frames.BotStartedSpeakingFrame(),
            frames.TTSTextFrame("Good", "word"),
            frames.TTSTextFrame("day.", "word"),
        ]:
            await self.push_frame(frame)
            await asyncio.sleep(0.1)
        await self.push_frame(frames.EndWorkerFrame())


async def bot(arguments):
    audio = TransportParams(audio_in_enabled=True, audio_out_enabled=True)
    transport = await create_transport(arguments, {"webrtc": lambda: audio})
    level = RTVIFunctionCallReportLevel(arguments.body["level"])
    worker = PipelineWorker(
        Pipeline([transport.input(), Echo(arguments.body), transport.output()]),
        rtvi_observer_params=RTVIObserverParams(function_call_report_level={"*": level}),
    )
    transport.event_handler("on_client_disconnected")(lambda *_: worker.cancel())
    runner = WorkerRunner(handle_sigint=False)
    await runner.add_workers(worker)
    await runner.run()


if __name__ == "__main__":
    main()
