#!/bin/sh
# Installs Pipecat in an environment of its own, starts the bot and its chat endpoint, and calls it.
# Arguments go to `vamos run`.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
python=python3
[ -x "$here/../../.venv/bin/python" ] && python="$here/../../.venv/bin/python"
venv=${PIPECAT_VENV:-$here/.venv}

if ! cmp -s "$here/requirements.txt" "$venv/requirements.txt"; then
    echo "Installing Pipecat in $venv (once)"
    "$python" -m venv "$venv"
    "$venv/bin/pip" install -q -r "$here/requirements.txt"
    cp "$here/requirements.txt" "$venv/"
fi

export WHISPER_MODEL="$venv/whisper" PIPER_VOICE="$venv/voice.onnx"
"$python" "$here/share_models.py" "$WHISPER_MODEL" "$PIPER_VOICE"

started=
trap 'kill $started 2>/dev/null' EXIT
trap 'exit 130' INT TERM
if [ -z "${LLM_URL:-}" ]; then
    "$python" -m vamos serve chat --port "${CHAT_PORT:-8766}" &
    started=$!
    export LLM_URL="http://127.0.0.1:${CHAT_PORT:-8766}/v1"
fi
echo "The bot's log is $venv/bot.log"
OMP_NUM_THREADS=1 NO_PROXY="127.0.0.1,${NO_PROXY:-}" "$venv/bin/python" "$here/bot.py" >"$venv/bot.log" 2>&1 &
started="$started $!"

"$python" -m vamos run "$here/vamos.yaml" "$@"
