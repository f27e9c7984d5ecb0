#!/bin/sh
# Installs Pipecat in an environment of its own, starts the bot and its chat endpoint, and calls it:
# as Twilio would, or by WebRTC if the first argument is `webrtc`. The rest go to `vamos run`.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
venv=${PIPECAT_VENV:-$here/.venv}
. "$here/../prepare.sh"

bot=bot.py config=vamos.yaml options=
if [ "${1:-}" = webrtc ]; then
    shift
    bot=webrtc_bot.py config=webrtc.yaml options="-t webrtc --host 127.0.0.1 --port ${BOT_PORT:-8765}"
fi
echo "The bot's log is $venv/bot.log"
OMP_NUM_THREADS=1 "$AGENT_PYTHON" "$here/$bot" $options >"$venv/bot.log" 2>&1 &
started="$started $!"

"$python" -m vamos run "$here/$config" "$@"
