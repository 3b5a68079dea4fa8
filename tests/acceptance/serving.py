"""Real processes, and a small HTTP client for them."""

import http.client
import json
import os
import re
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from typing import NamedTuple
from urllib.parse import urlencode

from spstore.server.sifters import Outcome

PATIENCE_S = 180  # a cold start compiles
TOKEN, READ_TOKEN = "the-writers-token", "the-readers-token"
TOKENS = {"SPSTORE_TOKEN": TOKEN, "SPSTORE_READ_TOKEN": READ_TOKEN}


def until(condition):
    deadline = time.monotonic() + PATIENCE_S
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def sift_or_hang(db, name, scheduler):
    """Stands in for a sift, in the learner's child process."""
    time.sleep(1000 if "long" in name else 0)
    return Outcome(True, "done", 100.0)


@contextmanager
def running(log, *args, **environment):
    """A command, with its standard error in `process.log`."""
    command = [sys.executable, "-m", "spstore_cli", *map(str, args)]
    inherited = {name: value for name, value in os.environ.items() if name not in (*TOKENS, "SPSTORE_STORE")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "bufsize": 0}
    with log.open("w") as err, subprocess.Popen(command, stderr=err, env=inherited | environment, **pipes) as process:
        process.log = log
        try:
            yield process
        finally:
            process.kill()


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Client:
    """Of a `serve --port 0`."""

    def __init__(self, server):
        self.server = server
        self.port = int(until(lambda: re.search(r"http://127\.0\.0\.1:(\d+)/metrics", server.log.read_text()))[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def get(self, path, token=TOKEN, **query):
        return self.send("GET", f"{path}?{urlencode(query, doseq=True)}", None, token, {})

    def post(self, path, body, token=TOKEN, headers=None):
        """A list or a dict is sent as JSON."""
        data = json.dumps(body).encode() if isinstance(body, list | dict) else body
        return self.send("POST", path, data, token, {"Content-Type": "application/json"} | (headers or {}))

    def send(self, method, path, body, token, headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_S)) as connection:
            connection.request(method, path, body, headers | ({"Authorization": f"Bearer {token}"} if token else {}))
            reply = connection.getresponse()
            return Reply(reply.status, reply.headers, reply.read())
