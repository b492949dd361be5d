"""A scripted model on loopback, with OpenAI's chat endpoint. It retries a failed write once."""

import json
import re
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread


def next_call(request, results):
    """None when it has finished."""
    if not results:
        return "find_order", {"customer": re.search(r"[Cc]ustomer (\w+)", request)[1]}
    order = re.search(r"A-\d+", results[0])
    is_due = len(results) == 1 or (len(results) == 2 and "Error" in results[1])
    if order and is_due and "on hold" not in results[0]:
        return "cancel_order" if "cancel" in request.lower() else "issue_refund", {"order_id": order[0]}
    return None


def chat(body):
    said = [json.dumps(each["content"]) for each in body["messages"] if each["role"] in ("user", "tool")]
    call = next_call(said[0], said[1:])
    message = {"role": "assistant", "content": "Done."}
    if "response_format" in body:
        message["content"] = json.dumps(
            {"tool": call[0], "arguments": call[1]} if call else {"reply": "Done."}
        )
    elif call:
        function = {"name": call[0], "arguments": json.dumps(call[1])}
        message |= {
            "content": None,
            "tool_calls": [{"id": f"c{len(said)}", "type": "function", "function": function}],
        }
    choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if call else "stop"}
    return {"id": "r", "object": "chat.completion", "created": 0, "model": "scripted", "choices": [choice]}


@contextmanager
def serving():
    """Yields the base URL, and the list of (headers, body) that it has been sent."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            seen.append((self.headers, body))
            content = json.dumps(chat(body)).encode()
            self.send_response(200)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self.wfile.write(content)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", seen
        finally:
            server.shutdown()
