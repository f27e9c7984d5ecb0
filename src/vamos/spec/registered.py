"""A field whose settings class is looked up by name in a registry."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter, ValidationError
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, InitErrorDetails, PydanticKnownError, core_schema

from vamos.errors import did_you_mean
from vamos.plugins import BrokenPlugin, Registry


@dataclass(frozen=True)
class Registered:
    """`Annotated[Base, Registered(REGISTRY)]` validates as the subclass that `key` names.

    Only that class is imported, so a broken plug-in affects only the files that name it.
    """

    registry: Registry
    key: str = "type"
    default: Callable[[Mapping[str, Any]], str] | None = None
    """Chooses the name for settings that leave `key` out. Without it the key is required."""

    def __get_pydantic_core_schema__(self, base: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        def validate(value: Any, info: core_schema.ValidationInfo) -> Any:
            if isinstance(value, base):
                return value
            return self._validate(value, info.context)

        by_own_class = core_schema.simple_ser_schema("any")
        return core_schema.with_info_plain_validator_function(validate, serialization=by_own_class)

    def __get_pydantic_json_schema__(
        self, schema: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        classes = dict.fromkeys(self.registry.load_all()[0].values())
        members = [TypeAdapter(cls).core_schema for cls in classes]
        return handler(core_schema.union_schema([*members]))

    def class_for(self, settings: Any) -> Any:
        name = self._name_in(settings)
        try:
            return self.registry.load(name)
        except BrokenPlugin as error:
            raise self._bad(name, str(error)) from None

    def _validate(self, settings: Any, context: Any) -> Any:
        name, cls = self._name_in(settings), self.class_for(settings)
        try:
            return cls.model_validate(settings, context=context)
        except Exception as error:
            if isinstance(error, ValidationError) or name in self.registry.builtin:
                raise
            raise self._bad(name, str(self.registry.broken(name, repr(error)))) from None

    def _name_in(self, settings: Any) -> str:
        if not isinstance(settings, Mapping):
            raise PydanticKnownError("dict_type")
        if self.key in settings:
            name = str(settings[self.key])
        elif self.default:
            name = self.default(settings)
        else:
            raise self._error({"type": "missing", "input": settings})
        if name not in self.registry:
            hint = did_you_mean(name, self.registry.names)
            raise self._bad(name, f"unknown {self.key} '{name}'{hint}")
        return name

    def _bad(self, name: str, cause: str) -> ValidationError:
        return self._error({"type": "value_error", "input": name, "ctx": {"error": cause}})

    def _error(self, problem: InitErrorDetails) -> ValidationError:
        """Points at the key, so that the reader reports its line."""
        problem["loc"] = (self.key,)
        return ValidationError.from_exception_data(self.registry.what, [problem])
