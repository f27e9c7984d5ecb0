# Sourced by a run.sh that has set $here and $venv. It installs that example's requirements in an
# environment of their own, shares vamos's speech models with it, and starts a chat endpoint.
python=python3
[ -x "$here/../../.venv/bin/python" ] && python="$here/../../.venv/bin/python"

if ! cmp -s "$here/requirements.txt" "$venv/requirements.txt"; then
    echo "Installing the agent's requirements in $venv (once)"
    "$python" -m venv "$venv"
    "$venv/bin/python" -m pip install -q -r "$here/requirements.txt"
    cp "$here/requirements.txt" "$venv/"
fi

export WHISPER_MODEL="$venv/whisper" PIPER_VOICE="$venv/voice.onnx" AGENT_PYTHON="$venv/bin/python"
export NO_PROXY="127.0.0.1,${NO_PROXY:-}"
"$python" "$here/../share_models.py" "$WHISPER_MODEL" "$PIPER_VOICE"

started=
trap 'kill $started 2>/dev/null || true' EXIT
trap 'exit 130' INT TERM
if [ -z "${LLM_URL:-}" ]; then
    "$python" -m vamos serve chat --port "${CHAT_PORT:-8766}" &
    started=$!
    export LLM_URL="http://127.0.0.1:${CHAT_PORT:-8766}/v1"
fi
