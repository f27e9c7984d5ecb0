#!/bin/sh
# Installs LiveKit Agents in an environment of its own, and calls the agent in this folder.
# Arguments go to `vamos run`.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
venv=${LIVEKIT_VENV:-$here/.venv}
. "$here/../prepare.sh"

"$python" -m vamos run "$here/vamos.yaml" "$@"
