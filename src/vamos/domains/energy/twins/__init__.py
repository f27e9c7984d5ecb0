"""Stripe's and Fineract's APIs over an energy world, for agents that bring their own tools."""

from vamos.domains.energy.twins.fineract import Fineract
from vamos.domains.energy.twins.stripe import Stripe
from vamos.world.gateway.protocols import Twin
from vamos.world.protocol import World
from vamos.world.sql_world import SqlWorld


def twins_of(world: World) -> list[Twin]:
    """None, unless it is an energy world."""
    if not (isinstance(world, SqlWorld) and world.domain.name == "energy"):
        return []
    context = world.context
    fixed = {"STRIPE_API_KEY": "sk_test_vamos", "RORY_REFERENCE_TIME": f"{context.today}T12:00:00Z"}
    return [
        Twin("stripe", Stripe(context).app, lambda url: {"STRIPE_API_BASE": url} | fixed),
        Twin("fineract", Fineract(context).app, lambda url: {"FINERACT_API_BASE": url}),
    ]
