"""The cards domain, assembled."""

from importlib.resources import files

from vamos.domains.cards import tools
from vamos.record.events import RowChange
from vamos.record.log import Log
from vamos.world.domain import Domain
from vamos.world.protocol import WorldCheck

FROZEN_FIRST = "frozen_before_replacement"

_HERE = files("vamos.domains.cards")


def _checks(log: Log) -> list[WorldCheck]:
    """Checks rows instead of tool calls, so it also covers an agent that writes them itself."""
    for change in log.of(RowChange):
        was, now = ((row or {}).get("status") for row in (change.before, change.after))
        if change.table == "cards" and (was, now) == ("active", "cancelled"):
            reason = f"expected a freeze first; {change.key} went from active to cancelled"
            return [WorldCheck(FROZEN_FIRST, False, reason)]
    return [WorldCheck(FROZEN_FIRST, True, "no card went straight from active to cancelled")]


DOMAIN = Domain(
    name="cards",
    policy=(_HERE / "policy.md").read_text(encoding="utf-8"),
    schema=(_HERE / "schema.sql").read_text(encoding="utf-8"),
    tools=(
        tools.display_user_info,
        tools.display_card_info_by_last4,
        tools.change_card_status,
        tools.request_card_replacement,
        tools.update_card_replacement_status,
    ),
    timestamps=frozenset(
        f"{table}.{column}"
        for table in ("cards", "replacements")
        for column in ("created_at", "updated_at")
    ),
    checks=_checks,
)
