"""Places the calls of a group of faults, and has them blamed."""

from tests.support.planted import modem
from tests.support.planted.fault import faults_in
from vamos.blame.run import blame_calls
from vamos.runner.executors.pool import LocalPool
from vamos.runner.plan import Call, Plan
from vamos.runner.run import carry_out, claim
from vamos.spec import catalog
from vamos.spec.channel import Channel
from vamos.spec.config import Config
from vamos.spec.persona import Persona
from vamos.spec.scenario import Scenario
from vamos.spec.suites import find_scenarios


def blamed(group, out, names=(), most_scenarios=None, workers=1):
    """Each failed call's fault, by name, with its blame. A call that survives is left out."""
    faults = {n: fault for n, fault in faults_in(group).items() if not names or n in names}
    with modem.endpoint() as speech:
        for by_ear in sorted({fault.by_ear for fault in faults.values()}):
            some = {name: fault for name, fault in faults.items() if fault.by_ear == by_ear}
            plan = _plan(group, some, most_scenarios, speech, by_ear)
            pool = LocalPool(workers)
            with claim(plan, out / f"{group}{'-by-ear' * by_ear}", pool) as run:
                carry_out(plan, run, pool)
            inquiry = blame_calls(run.path, most_replayed=1000, workers=workers)
            assert not inquiry.notes, inquiry.notes
            yield from ((each.result.agent.partition(".")[0], each) for each in inquiry.blames)


def _plan(group, faults, most_scenarios, speech, by_ear):
    agents, personas, channels, wanted = {}, {}, {}, []
    for name, fault in faults.items():
        personas[name] = Persona(name=name, behaviours=fault.habits)
        channel = catalog.find_channel(fault.channel, catalog.SUITES)
        if fault.line:
            channel = Channel.model_validate(channel.model_dump() | fault.line | {"name": name})
        channels[channel.name] = channel
        for each in fault.scenarios.split()[:most_scenarios]:
            scenario = _scenario(each, name, fault)
            options = {"group": group, "name": name, "source": each}
            agent = {"type": "python", "class": "tests.support.planted.fault:Planted"}
            agents[key := f"{name}.{each}"] = agent | {"options": options}
            wanted.append((scenario, personas[name], key, channel))
    config = Config.model_validate(
        {
            "scenarios": "planted",
            "agents": agents,
            "channels": list(channels),
            "caller": {"tts": speech | {"voice": "tones"}},
            "ears": speech,
            "second_ears": None,
            "hearing": "audio" if by_ear else None,
            "record_audio": False,
        }
    )
    scenarios, ids = [each[0] for each in wanted], {Call(config, *each).id for each in wanted}
    return Plan(group, config, scenarios, personas, list(channels.values()), only=ids)


def _scenario(source, name, fault):
    scenario = find_scenarios(source, catalog.SUITES)[0].scenario
    data = scenario.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    fault.scenario(data)
    return Scenario.model_validate(data | {"name": f"{scenario.name}-{name}", "persona": name})
