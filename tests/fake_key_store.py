"""A key store in memory, which a test can lock or break."""

import threading

from keyring.backend import KeyringBackend


class FakeKeyStore(KeyringBackend):
    priority = 5

    def __init__(self):
        super().__init__()
        self.keys = {}
        self.is_broken = False
        self.unlocked = threading.Event()
        self.unlocked.set()

    def get_password(self, service, username):
        self.unlocked.wait()
        return self.keys.get(username)

    def set_password(self, service, username, password):
        self.unlocked.wait()
        if self.is_broken:
            raise OSError(f"Cannot keep {password}")
        self.keys[username] = password

    def delete_password(self, service, username):
        del self.keys[username]
