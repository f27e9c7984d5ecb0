"""Tells vamos what a Pipecat bot heard. Copy this file, and add the observer to your pipeline."""

import httpx
from pipecat.frames.frames import TranscriptionFrame
from pipecat.observers.base_observer import BaseObserver, FramePushed
from pipecat.services.stt_service import STTService


class HearingReporter(BaseObserver):
    def __init__(self, client: httpx.AsyncClient, reports_url: str) -> None:
        super().__init__()
        self._client, self._reports_url = client, reports_url

    async def on_push_frame(self, data: FramePushed) -> None:
        # A frame is seen at every hop, so take it only as it leaves the recogniser.
        if isinstance(data.frame, TranscriptionFrame) and isinstance(data.source, STTService):
            report = {"type": "heard", "text": data.frame.text}
            await self._client.post(self._reports_url, json=report)
