"""A server of the test's own."""

import json
import sqlite3
import subprocess
from contextlib import closing

from visitor import Visitor


class Server:
    def __init__(self, binary: str, folder: str) -> None:
        self.binary, self.store, self.port = binary, f"{folder}/store.sqlite", "0"

    def start(self, *options: str) -> None:
        command = [self.binary, "serve", "--no-dns", "--store", self.store]
        self.process = subprocess.Popen(
            [*command, "--port", self.port, *options], stdout=subprocess.PIPE, text=True
        )
        assert self.process.stdout
        self.url = self.process.stdout.readline().split()[-1]
        self.port = self.url.rsplit(":", 1)[1]

    def kill(self) -> None:
        self.process.kill()
        self.process.communicate()

    def secret(self, visitor: Visitor) -> str:
        """Reads a match's word from the store, as no browser can."""
        match = visitor.browser.current_url.rsplit("/", 1)[1]
        with closing(sqlite3.connect(self.store)) as store:
            select = "SELECT state FROM web_matches WHERE id = ?"
            (state,) = store.execute(select, [match]).fetchone()
        save: str = json.loads(state)["save"]
        return save.split("option secret ")[1].split()[0]

    def restart(self, *options: str) -> None:
        self.kill()
        self.start(*options)

    def sql(self, statement: str) -> object:
        with closing(sqlite3.connect(self.store)) as store, store:
            return store.execute(statement).fetchone()
