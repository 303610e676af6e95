"""A static host, for the site's tests and its benchmark."""

from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import quote


class _Handler(SimpleHTTPRequestHandler):
    def guess_type(self, path):
        if path.endswith(".wasm"):
            return "application/wasm" if self.server.knows_wasm else "application/octet-stream"
        return super().guess_type(path)

    def do_GET(self):
        with suppress(ConnectionError):
            if any(self.path.endswith(name) for name in self.server.withheld):
                self.send_error(503)
            else:
                super().do_GET()

    def log_message(self, *_):
        pass


class Host:
    """`with Host(folder) as host:`. It refuses any name whose ending is `withheld`."""

    def __init__(self, folder, knows_wasm=True):
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder))
        self.server.knows_wasm = knows_wasm
        self.withheld = self.server.withheld = set()
        self.origin = f"http://127.0.0.1:{self.server.server_port}"

    def __enter__(self):
        Thread(target=self.server.serve_forever, args=(0.05,)).start()
        return self

    def address(self, sub_folder):
        return f"{self.origin}/{quote(sub_folder)}"

    def stop(self):
        self.server.shutdown()
        self.server.server_close()

    def __exit__(self, *_):
        self.stop()
