"""WebRTC as Pipecat's runner offers it, through aiortc."""
