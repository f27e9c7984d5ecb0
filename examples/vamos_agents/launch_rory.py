"""Serves one of Rory's stacks, unchanged, and reports each of its tool calls to vamos.

Usage, in Rory's own environment: python launch_rory.py rory_pipecat.web:app
"""

import json
import os
import sys
from urllib.request import ProxyHandler, Request, build_opener

import rory_tools
import rory_tools.prompt
import uvicorn

dispatch, load_prompt = rory_tools.dispatch, rory_tools.prompt.load_agent_prompt


def renamed(text):
    """The energy scenarios expect the utility to have their name."""
    return text.replace("Acme Energy", "Acme").replace("Acme", "Laurel Valley Electric")


def reported(session, name, arguments):
    result = json.loads(renamed(json.dumps(dispatch(session, name, arguments), default=str)))
    report = {"type": "tool_call", "name": name, "arguments": arguments, "result": result}
    request = Request(os.environ["VAMOS_REPORTS_URL"], json.dumps(report).encode())
    try:
        build_opener(ProxyHandler({})).open(request, timeout=5).close()
    except OSError as error:  # Rory's stacks rely on a dispatcher that never raises.
        print(f"could not report {name}: {error}", file=sys.stderr)
    return result


# Each stack imports these names as it loads, so they are replaced before that.
rory_tools.dispatch = reported
rory_tools.prompt.load_agent_prompt = lambda: renamed(load_prompt())
rory_tools.prompt.GREETING = renamed(rory_tools.prompt.GREETING)

uvicorn.run(sys.argv[1], host="127.0.0.1", port=int(os.environ["PORT"]))
