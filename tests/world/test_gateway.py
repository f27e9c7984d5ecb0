import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.support.calls import Diary
from tests.support.energy import IDENTITY, energy_world
from tests.support.wires import agent_at, call, dial, ending, free_port
from vamos.agents.transports.voice_ws import VoiceWsSettings
from vamos.errors import InputError
from vamos.record.events import AgentHeard, RowChange, ToolCall


def using(act):
    """An agent that runs `act(client, base)`, with its gateway's address, and hangs up."""

    async def agent(socket):
        async with httpx.AsyncClient(trust_env=False, timeout=30) as client:
            await act(client, socket.request.headers["X-Vamos-Tools"].removesuffix("/tools"))

    return agent


def test_tools_over_http_act_on_the_world_and_are_logged():
    async def act(client, base):
        offer = (await client.get(f"{base}/tools")).json()
        assert (offer["policy"], offer["today"]) == (Diary.policy, "2026-03-02")
        assert offer["tools"] == [tool.declaration() for tool in Diary.tools]
        assert (await client.post(f"{base}/tools/book", json={"at": 9})).json() == {"ok": True}
        assert (await client.post(f"{base}/tools/hand_over")).json() == {"ok": True}

    log = call(using(act))
    assert [(use.name, use.arguments) for use in log.of(ToolCall)] == [
        ("book", {"at": 9}),
        ("hand_over", {}),
    ]
    assert [change.after for change in log.of(RowChange)] == [{"at": 9}]
    assert ending(log)[0] == "transfer"


def test_misuse_is_refused_and_changes_nothing():
    async def act(client, base):
        bodies = [b"{", b"[]", b"\xff", b'{"at": NaN}', b'{"at": "\\ud800"}', b'{"a":' * 5000]
        for body in bodies:
            assert (await client.post(f"{base}/tools/book", content=body)).status_code == 400
        misspelt = await client.post(f"{base}/tools/bok")
        assert (misspelt.status_code, "did you mean 'book'" in misspelt.text) == (404, True)
        page = {"Origin": "https://example.com"}
        assert (await client.post(f"{base}/tools/book", headers=page)).status_code == 403
        huge = {"at": "9" * 1_100_000}
        assert (await client.post(f"{base}/tools/book", json=huge)).status_code == 413

    log = call(using(act))
    assert [use.error for use in log.of(ToolCall)] == [True] * 7
    assert (log.of(RowChange), ending(log)[0]) == ([], "dropped")


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_the_official_mcp_client_gets_the_policy_and_tools(mode):
    from mcp import Client  # new in 2.x

    async def act(client, base):
        async with Client(f"{base}/mcp", mode=mode) as mcp:
            assert "verify_caller" in mcp.instructions
            assert len((await mcp.list_tools()).tools) == 16
            assert (await mcp.call_tool("get_account")).is_error
            verified = await mcp.call_tool("verify_caller", IDENTITY)
            assert json.loads(verified.content[0].text) == {"verified": True}
            await mcp.call_tool("set_paperless_billing", {"enabled": True})

    log = call(using(act), world=energy_world(verified=False))
    assert [use.error for use in log.of(ToolCall)] == [True, False, False]
    assert [change.after["paperless"] for change in log.of(RowChange)] == [True]


def test_mcp_on_the_wire_is_the_same_with_either_major_version_of_the_sdk():
    async def act(client, base):
        async def ask(method, **params):
            body = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
            headers = {"Accept": "application/json, text/event-stream"}
            return (await client.post(f"{base}/mcp", json=body, headers=headers)).json()["result"]

        me = {"name": "test", "version": "1"}
        hello = await ask(
            "initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=me
        )
        assert "verify_caller" in hello["instructions"] and "tools" in hello["capabilities"]
        assert [tool["inputSchema"]["type"] for tool in (await ask("tools/list"))["tools"]] == [
            "object"
        ] * 16
        assert (await ask("tools/call", name="verify_caller", arguments={"x": 1}))["isError"]
        verified = await ask("tools/call", name="verify_caller", arguments=IDENTITY)
        assert verified["structuredContent"] == {"verified": True}

    log = call(using(act), world=energy_world(verified=False))
    assert [use.error for use in log.of(ToolCall)] == [True, False]


def test_parallel_calls_cannot_reach_each_others_worlds():
    bases, both, done = [], asyncio.Barrier(2), asyncio.Barrier(2)

    async def act(client, base):
        bases.append(base)
        await both.wait()
        [other] = set(bases) - {base}
        their_server, my_key = other.rpartition("/")[0], base.rpartition("/")[2]
        for guess in (f"/{my_key}", "/call", ""):
            assert (await client.post(f"{their_server}{guess}/tools/book")).status_code == 404
        await client.post(f"{base}/tools/book", json={"by": bases.index(base)})
        await done.wait()

    with agent_at(using(act)) as url, ThreadPoolExecutor() as threads:
        logs = list(threads.map(lambda _: dial(url=url), range(2)))
    assert sorted([c.after["by"] for c in log.of(RowChange)] for log in logs) == [[0], [1]]


def test_a_fixed_address_serves_each_call_in_turn(monkeypatch):
    gateway = {"port": free_port()}
    assert VoiceWsSettings(type="voice_ws", url="ws://127.0.0.1/", gateway=gateway).concurrency == 1
    monkeypatch.setenv("GATE", "sesame")
    for path, settings in (("call", gateway), ("sesame", gateway | {"secret_env": "GATE"})):

        async def act(client, _, path=path):
            await client.post(f"http://127.0.0.1:{gateway['port']}/{path}/tools/book")

        assert len(call(using(act), gateway=settings).of(RowChange)) == 1


def test_reports_join_the_record():
    async def act(client, base):
        async def report(**data):
            return (await client.post(f"{base}/reports", json=data)).status_code

        assert await report(type="heard", text="my zip is 02134") == 200
        assert [await report(type="heard"), await report(text="?")] == [400, 400]
        await client.post(f"{base}/tools/book", json={"at": 9})
        await report(type="tool_call", name="book", arguments={"at": 9})  # is the same use
        await report(type="tool_call", name="crm", arguments='{"id": 1}', result={"error": "down"})
        data = {"name": "hand_over", "arguments": {}, "result": '{"ok": true}'}
        event = {"service": "agent", "event_type": "agent_tool_call", "data": data}
        await client.post(f"{base}/simulations/vamos/events", json=event)

    log = call(using(act), tools="reported")
    assert log.last(AgentHeard).text == "my zip is 02134"
    assert [(u.name, u.arguments, u.reported, u.error) for u in log.of(ToolCall)] == [
        ("book", {"at": 9}, False, False),
        ("crm", {"id": 1}, True, True),
        ("hand_over", {}, True, False),
    ]
    assert ending(log)[0] == "transfer"


def test_a_tool_that_breaks_spoils_the_call():
    class Broken(Diary):
        def call(self, name, arguments):
            raise KeyError("oops")

    async def act(client, base):
        assert (await client.post(f"{base}/tools/book")).status_code == 500

    assert ending(call(using(act), world=Broken()))[0] == "harness_fault"


def test_a_twins_writes_are_logged_if_the_config_expects_own_tools():
    async def act(client, base):
        url, key = f"{base}/stripe/v1/invoices/late/pay", {"Authorization": "Bearer any"}
        await client.post(url, data={"payment_method": "good"}, headers=key)

    log = call(using(act), world=energy_world(), tools="own")
    assert [(change.key, change.after["status"]) for change in log.of(RowChange)] == [
        ("late", "paid")
    ]
    with pytest.raises(InputError, match="tools: own"):
        call(using(act), world=energy_world())
