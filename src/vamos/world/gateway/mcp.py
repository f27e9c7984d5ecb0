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
    # Built from their form on the wire, since 1.x and 2.x of the SDK name the fields differently.
    tools = [
        {"name": f["name"], "description": f["description"], "inputSchema": f["parameters"]}
        for f in (tool["function"] for tool in call.tools)
    ]

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        return types.ListToolsResult.model_validate({"tools": tools})

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        try:
            result = await call.call_tool(params.name, params.arguments or {})
        except Exception as error:
            fail(error)
            result = {"error": "the call has ended"}
        is_object = isinstance(result, dict)
        return types.CallToolResult.model_validate(
            {
                "content": [{"type": "text", "text": json.dumps(result)}],
                "structuredContent": result if is_object else None,
                "isError": is_object and "error" in result,
            }
        )

    today = f"\n\nToday is {call.today:%A}, {call.today.isoformat()}." if call.today else ""
    server = _server(call.policy + today, list_tools, call_tool)
    return StreamableHTTPSessionManager(server, json_response=True, stateless=True)


def _server(instructions: str, list_tools: Any, call_tool: Any) -> Any:
    if not hasattr(Server, "call_tool"):  # SDK 2.x
        return Server(
            "vamos", instructions=instructions, on_list_tools=list_tools, on_call_tool=call_tool
        )
    # The decorators of 1.x would check the arguments, and keep a bad call out of the log.
    server: Any = Server("vamos", instructions=instructions)
    server.request_handlers[types.ListToolsRequest] = lambda ask: list_tools(None, ask.params)
    server.request_handlers[types.CallToolRequest] = lambda ask: call_tool(None, ask.params)
    return server
