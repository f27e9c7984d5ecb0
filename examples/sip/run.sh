#!/bin/sh
# Calls the reference agent by SIP, through Kamailio and baresip. Arguments go to `vamos run`.
# Needs the `sip` extra, and `kamailio` on the PATH.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
python=python3
[ -x "$here/../../.venv/bin/python" ] && python="$here/../../.venv/bin/python"
command -v kamailio >/dev/null || { echo "Install Kamailio first: apt install kamailio" >&2; exit 2; }

SIP_PASSWORD=$("$python" -c 'import secrets; print(secrets.token_hex())')
export SIP_PASSWORD
logs=$(mktemp -d)
echo "The logs of Kamailio and baresip are in $logs"

started=
trap 'kill $started 2>/dev/null' EXIT
trap 'exit 130' INT TERM
"$python" -m vamos serve voice_ws --port 8008 &
started=$!
"$python" "$here/agent.py" 5072 ws://127.0.0.1:8008/voice >"$logs/baresip.log" 2>&1 &
started="$started $!"
kamailio -DD -E -f "$here/kamailio.cfg" -Y "$logs" \
    -A UDP_SOCKET=udp:127.0.0.1:5070 -A TCP_SOCKET=tcp:127.0.0.1:5070 \
    -A 'AGENT="sip:agent@127.0.0.1:5072"' -A "PASSWORD=\"$SIP_PASSWORD\"" >"$logs/kamailio.log" 2>&1 &
started="$started $!"

"$python" -m vamos run "$here/vamos.yaml" "$@"
