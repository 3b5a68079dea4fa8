"""OpenTelemetry's log records, as ours."""

import base64
import math
from collections.abc import Iterable
from typing import Any

from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.logs.v1.logs_pb2 import LogRecord

from spstore import InputError, Record, Rejected, jsontext
from spstore.moments import from_micros
from spstore.records import MAX_RECORD_BYTES, check_text, checked_json, is_blank

_SEVERITIES = ("TRACE", "DEBUG", "INFO", "WARN", "ERROR", "FATAL")  # each has four numbers, from 1


def log_records(export: ExportLogsServiceRequest, *, hex_ids: bool) -> tuple[list[Record], list[Rejected]]:
    """`hex_ids`: it came as OTLP's JSON, which writes ids in hexadecimal where protobuf's own reads Base64."""
    records, rejected = [], []
    for resource in export.resource_logs:
        for scope in resource.scope_logs:
            shared = _merged(_pairs(resource.resource.attributes), _pairs(scope.scope.attributes))
            shared = _merged(shared, {"scope": scope.scope.name} if scope.scope.name else {})
            for logged in scope.log_records:
                record = _record(logged, shared, hex_ids)
                try:
                    if is_blank(record.text):
                        raise InputError("its body is empty.")
                    check_text(record.text, "its body")
                    checked_json(record.meta or {}, "meta")
                except InputError as error:
                    whole = jsontext.dumps({"body": record.text, "meta": record.meta}).encode()
                    rejected.append(Rejected(whole[:MAX_RECORD_BYTES], f"A log record was set aside: {error}"))
                else:
                    records.append(record)
    return records, rejected


def _record(logged: LogRecord, shared: dict[str, Any], hex_ids: bool) -> Record:
    own = {
        "severity": logged.severity_text or _severity(logged.severity_number),
        "event_name": logged.event_name,
        "trace_id": _id(logged.trace_id, hex_ids),
        "span_id": _id(logged.span_id, hex_ids),
    }
    meta = _merged(_merged(shared, _pairs(logged.attributes)), {name: value for name, value in own.items() if value})
    nanoseconds = logged.time_unix_nano or logged.observed_time_unix_nano
    occurred_at = from_micros(nanoseconds // 1000) if nanoseconds else None
    return Record(jsontext.as_text(_value(logged.body)) or logged.event_name, meta, None, occurred_at)


def _merged(outer: dict[str, Any], inner: dict[str, Any]) -> dict[str, Any]:
    """Where the two differ, the inner value has the name, and the outer one gets an underscore before it."""
    merged = outer | inner
    for name in inner.keys() & outer.keys():
        if outer[name] != inner[name]:
            spare = f"_{name}"
            while spare in merged:
                spare = f"_{spare}"
            merged[spare] = outer[name]
    return merged


def _severity(number: int) -> str:
    return _SEVERITIES[(number - 1) // 4] if 1 <= number <= 4 * len(_SEVERITIES) else ""


def _id(given: bytes, was_hex: bool) -> str:
    return base64.b64encode(given).decode().lower() if was_hex else given.hex()


def _pairs(pairs: Iterable[KeyValue]) -> dict[str, Any]:
    return {pair.key: _value(pair.value) for pair in pairs}


def _value(value: AnyValue) -> Any:
    match kind := value.WhichOneof("value"):
        case None:
            return None
        case "array_value":
            return [_value(item) for item in value.array_value.values]
        case "kvlist_value":
            return _pairs(value.kvlist_value.values)
        case "bytes_value":
            return base64.b64encode(value.bytes_value).decode()
        case "double_value" if not math.isfinite(value.double_value):
            return str(value.double_value)
        case _:
            return getattr(value, kind)
