"""JSON Schemas of the files that users write, for editors."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from vamos.spec.channel import Channel
from vamos.spec.config import Config
from vamos.spec.domain import DeclaredDomain
from vamos.spec.persona import Persona
from vamos.spec.scenario import Scenario
from vamos.spec.templates import Template

_MODELS: dict[str, type[BaseModel]] = {
    "config": Config,
    "scenario": Scenario,
    "persona": Persona,
    "channel": Channel,
    "domain": DeclaredDomain,
}
_SCALAR = {"type": ["string", "number", "boolean"]}
_STAND_IN = {"type": "string", "pattern": r"\$[{A-Za-z_]"}
"""A `${VARIABLE}` or a `$name` from `vary`, which can be of any type."""


def json_schema(kind: str) -> dict[str, Any]:
    schema = _MODELS[kind].model_json_schema(schema_generator=_AsWritten)
    if kind == "config":
        schema["properties"]["scenario"] = schema["properties"]["scenarios"]
        schema["required"].remove("scenarios")
    if kind == "scenario":
        schema["properties"] |= Template.model_json_schema()["properties"]
        del schema["required"]  # a base, or a file that extends one, is only a part
    return {"$schema": GenerateJsonSchema.schema_dialect} | schema


class _AsWritten(GenerateJsonSchema):
    """Allows the same short forms as the reader, so that an editor never flags a valid file."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | _SCALAR  # the editor's own parser types `02134`

    def int_schema(self, schema: core_schema.IntSchema) -> JsonSchemaValue:
        return {"anyOf": [super().int_schema(schema), _STAND_IN]}

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return {"anyOf": [super().float_schema(schema), _STAND_IN, {"const": "measured"}]}

    def function_before_schema(
        self, schema: core_schema.BeforeValidatorFunctionSchema
    ) -> JsonSchemaValue:
        full = super().function_before_schema(schema)
        if full.get("type") == "array":  # one item stands for a list of it
            return {"anyOf": [full, full["items"]]}
        return full

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        full = super().model_schema(schema)
        validators = schema["cls"].__pydantic_decorators__.model_validators.values()
        if sum(validator.info.mode == "before" for validator in validators) > 1:
            # Beside the check of its keys it has a short form, which may leave keys out too.
            full["type"] = ["object", "array", *_SCALAR["type"]]
            full["required"] = ["scenarios"] if schema["cls"] is Config else []
        return full
