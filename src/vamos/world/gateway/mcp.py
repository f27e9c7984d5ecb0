"""The same tools over MCP's streamable HTTP, with the policy as the server's instructions."""

import json
from collections.abc import Callable
from typing import Any

from mcp import types
from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

from vamos.world.gateway.protocols import GatewayCall


def mcp_sessions(
    call: GatewayCall, fail: Callable[[Exception], None]
) -> StreamableHTTPSessionManager:
    """`fail` gets what a tool raises, which the SDK would otherwise swallow."""
    functions = [tool["function"] for tool in call.tools]
    tools = [
        types.Tool(name=f["name"], description=f["description"], input_schema=f["parameters"])
        for f in functions
    ]

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            result = await call.call_tool(params.name, params.arguments or {})
        except Exception as error:
            fail(error)
            result = {"error": "the call has ended"}
        is_object = isinstance(result, dict)
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=json.dumps(result))],
            structured_content=result if is_object else None,
            is_error=is_object and "error" in result,
        )

    today = f"\n\nToday is {call.today:%A}, {call.today.isoformat()}." if call.today else ""
    server = Server(
        "vamos", instructions=call.policy + today, on_list_tools=list_tools, on_call_tool=call_tool
    )
    return StreamableHTTPSessionManager(server, json_response=True, stateless=True)
