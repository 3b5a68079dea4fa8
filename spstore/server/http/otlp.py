"""OTLP/HTTP logs: https://opentelemetry.io/docs/specs/otlp/#otlphttp"""

from typing import Annotated, Any

from anyio import to_thread
from fastapi import Header, HTTPException, Request, Response
from google.protobuf import json_format
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.logs.v1.logs_service_pb2 import ExportLogsServiceRequest, ExportLogsServiceResponse

from spstore import StoreError
from spstore.server.http.changing import check_room
from spstore.server.http.guard import guarded_router
from spstore.server.http.log_records import log_records
from spstore.server.http.replies import JSON, OTLP_PATH, PROTOBUF, media_type, reply
from spstore.server.http.worker import ThisWorker, Worker

MAX_LOG_RECORDS = 100_000  # in one request. A shipper drops a batch that is refused, so this is far above their own.
MAX_SHARED_BYTES = 256 * 2**20  # of the resources' and scopes' attributes, once each record has its copy

router = guarded_router(writes=True)


@router.post(OTLP_PATH, openapi_extra={"requestBody": {"content": {PROTOBUF: {}, JSON: {}}}})
async def logs(
    worker: ThisWorker,
    request: Request,
    store: Annotated[str, Header(alias="X-Spstore-Store", description="It is made if need be, as a store of logs.")],
) -> Response:
    """Feed an ExportLogsServiceRequest. A record that cannot be stored is set aside, and counted in the answer."""
    form = media_type(request)
    if form not in (PROTOBUF, JSON):
        raise HTTPException(415, f"Send `Content-Type: {PROTOBUF}` or `{JSON}`.")
    sent = await (request.body() if form == PROTOBUF else request.json())
    name = store.encode("latin-1").decode(errors="replace")  # headers are read as Latin-1
    answer = await to_thread.run_sync(_feed, worker, name, sent, limiter=worker.feeders)
    if form == PROTOBUF:
        return Response(answer.SerializeToString(), media_type=PROTOBUF)
    return reply(json_format.MessageToDict(answer))


def _feed(worker: Worker, name: str, sent: Any) -> ExportLogsServiceResponse:
    check_room(worker, name)
    export = _decoded(sent)
    _check_size(export)
    records, rejected = log_records(export, hex_ids=not isinstance(sent, bytes))
    store = worker.writing(name)
    try:
        store.feed(records, symbols="log", rejected=rejected)
    except StoreError:  # it was made with other symbols
        store.feed(records, rejected=rejected)
    answer = ExportLogsServiceResponse()
    if rejected:
        answer.partial_success.rejected_log_records = len(rejected)
        answer.partial_success.error_message = f"{rejected[0].reason} See the view spstore.rejected."
    return answer


def _decoded(sent: Any) -> ExportLogsServiceRequest:
    try:
        if isinstance(sent, bytes):
            return ExportLogsServiceRequest.FromString(sent)
        if not isinstance(sent, dict):
            raise json_format.ParseError("it is not an object")
        return json_format.ParseDict(sent, ExportLogsServiceRequest(), ignore_unknown_fields=True)
    except (DecodeError, json_format.ParseError) as error:
        raise HTTPException(400, f"The body is not an OTLP request for logs: {str(error)[:300]}") from None


def _check_size(export: ExportLogsServiceRequest) -> None:
    count = shared = 0
    for resource in export.resource_logs:
        size = resource.resource.ByteSize()
        for scope in resource.scope_logs:
            count += len(scope.log_records)
            shared += len(scope.log_records) * (size + scope.scope.ByteSize())
    if count > MAX_LOG_RECORDS:
        raise HTTPException(413, f"The request has more than {MAX_LOG_RECORDS:,} records. Send smaller batches.")
    if shared > MAX_SHARED_BYTES:
        raise HTTPException(413, "The resource's attributes are too large for so many records. Send smaller batches.")
