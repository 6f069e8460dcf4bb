"""JSON Schemas, so that editors can complete keys and flag slips."""

import json
from typing import Any

from generator.base.model import Model


def _loosened(schema: Any) -> Any:
    """Lets through what the reader does: an empty value, and one item for a list."""
    if isinstance(schema, list):
        return [_loosened(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    schema = {key: _loosened(value) for key, value in schema.items()}
    if schema.get("type") == "array":
        return {"anyOf": [schema, schema["items"]]}
    if schema.get("type") == "object" and "properties" in schema:
        schema["properties"] = {
            key: {"anyOf": [value, {"type": "null"}]} for key, value in schema["properties"].items()
        }
    if schema.get("title") in ("Pick", "Tie"):
        return {"anyOf": [schema, {"type": "string"}]}
    if schema.get("type") == "object" and schema.get("additionalProperties", {}) is not False:
        return {"anyOf": [schema, {"type": ["string", "array"]}]}
    return schema


def json_schema(model: type[Model]) -> str:
    return json.dumps(_loosened(model.model_json_schema()), ensure_ascii=False, indent=1)
