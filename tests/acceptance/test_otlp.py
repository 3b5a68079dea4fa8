"""Logs from OpenTelemetry."""

from datetime import UTC, datetime

import pytest
from google.rpc.status_pb2 import Status
from opentelemetry.exporter.otlp.proto.http import Compression
from opentelemetry.exporter.otlp.proto.http.log_exporter import OTLPLogExporter
from opentelemetry.logs import SeverityNumber
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest, ExportLogsServiceResponse
from opentelemetry.sdk.logs import LoggerProvider
from opentelemetry.sdk.logs.export import BatchLogRecordProcessor
from opentelemetry.sdk.resources import Resource

from acceptance.serving import TOKEN
from acceptance.test_http import stored

PROTOBUF = {"Content-Type": "application/x-protobuf"}
NEW_YEAR, NEW_YEAR_NS = datetime(2026, 1, 1, tzinfo=UTC), 1_767_225_600 * 10**9


@pytest.fixture
def send(client, served):
    return lambda body, headers=None, **more: client.post(
        "/v1/logs", body, headers={"X-Spstore-Store": served.name} | (headers or {}), **more
    )


def export(*records, resource=()):
    return {
        "resourceLogs": [{"resource": {"attributes": list(resource)}, "scopeLogs": [{"logRecords": list(records)}]}]
    }


@pytest.mark.parametrize("compression", [Compression.NoCompression, Compression.Gzip])
def test_the_python_exporter_feeds_a_new_store_of_logs(client, served, compression, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    headers = {"Authorization": f"Bearer {TOKEN}", "X-Spstore-Store": served.name}
    exporter = OTLPLogExporter(f"{client.url}/v1/logs", headers=headers, compression=compression, timeout=120)
    provider = LoggerProvider(Resource({"service.name": "shop"}))
    provider.add_log_record_processor(BatchLogRecordProcessor(exporter))
    provider.get_logger("cart").emit(
        timestamp=NEW_YEAR_NS + 1500,
        severity_number=SeverityNumber.WARN2,
        body="fan 2 has stopped",
        attributes={"fan": 2, "speeds": [0.5, 0.0]},
    )
    provider.shutdown()
    meta = {"service.name": "shop", "scope": "cart", "severity": "WARN", "fan": 2, "speeds": [0.5, 0.0]}
    assert stored(served, "text, meta, occurred_at") == [("fan 2 has stopped", meta, NEW_YEAR.replace(microsecond=1))]
    assert served.status().symbols == "log"


def test_json_follows_otlps_own_rules_and_nothing_is_lost(send, served):
    served.feed(symbols="words")
    record = {
        "observedTimeUnixNano": str(NEW_YEAR_NS),
        "traceId": "5B8EFFF798038103D269B633813FC60C",
        "spanId": "eee19b7ec3c1b174",
        "severityNumber": 17,
        "body": {"kvlistValue": {"values": [{"key": "n", "value": {"intValue": "9007199254740993"}}]}},
        "attributes": [
            {"key": "host", "value": {"stringValue": "inner"}},
            {"key": "ratio", "value": {"doubleValue": "NaN"}},
            {"key": "raw", "value": {"bytesValue": "AP8="}},
        ],
        "fromALaterVersion": 1,
    }
    reply = send(export(record, resource=[{"key": "host", "value": {"stringValue": "outer"}}]))
    assert (reply.status, reply.json) == (200, {})
    meta = {"host": "inner", "_host": "outer", "ratio": "nan", "raw": "AP8=", "severity": "ERROR"}
    meta |= {"trace_id": "5b8efff798038103d269b633813fc60c", "span_id": "eee19b7ec3c1b174"}
    assert stored(served, "text, meta, occurred_at") == [('{"n": 9007199254740993}', meta, NEW_YEAR)]


def test_bad_records_are_set_aside_and_counted(send, served):
    request = ExportLogsServiceRequest()
    records = request.resource_logs.add().scope_logs.add().log_records
    for text in ("good", "nul\0", "", "x" * 1_000_001, "nul in an attribute"):
        records.add().body.string_value = text
    records[-1].attributes.add(key="k").value.string_value = "\0"
    reply = send(request.SerializeToString(), PROTOBUF)
    partial = ExportLogsServiceResponse.FromString(reply.body).partial_success
    assert (reply.status, partial.rejected_log_records) == (200, 4) and "NUL" in partial.error_message
    assert stored(served) == [("good",)] and served.status().rejected == 4
    assert send(export({"body": {}})).json["partialSuccess"]["rejectedLogRecords"] == "1"


def test_a_refusal_is_a_status_in_the_form_of_the_request(send, client):
    assert send(b"", PROTOBUF).status == send({}).status == 200
    for reply, status in [(send(b"\xff", PROTOBUF), 400), (send(b"", PROTOBUF, token="wrong"), 401)]:
        assert reply.status == status and Status.FromString(reply.body).message
    large = [{"key": "k", "value": {"stringValue": "x" * 900_000}}]
    for reply, status in [
        (send([]), 400),
        (send({"resourceLogs": 7}), 400),
        (send({"resourceLogs": [7]}), 400),
        (send(export({"timeUnixNano": "soon"})), 400),
        (send(export(*[{}] * 400, resource=large)), 413),
        (send(b"{}", {"Content-Type": "text/plain"}), 415),
        (client.post("/v1/logs", {}), 400),
    ]:
        assert reply.status == status and reply.json["message"]
