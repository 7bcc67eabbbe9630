"""A real sshd on 127.0.0.1, with the block that `overscan host --sshd-config` prints."""

import getpass
import os
import socket
import subprocess
import time
from pathlib import Path

from workshop import output_of


class Sshd:
    """It keeps its files in the current folder, and runs as the current user.

    Where sshd cannot give a pty to the tty group, as in some containers, only root's can serve one.
    """

    def __init__(self, host_options: str = "") -> None:
        self.folder = Path("sshd").resolve()
        self.data = Path("arcade").resolve()
        self.folder.mkdir()
        if os.getuid() == 0:
            Path("/run/sshd").mkdir(exist_ok=True)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        user = getpass.getuser()
        (self.folder / "known_hosts").write_text(f"arcade {self.make_key('host').read_text()}")
        (self.folder / "ssh_config").write_text(
            f"HostName 127.0.0.1\nPort {port}\nUser {user}\nHostKeyAlias arcade\nBatchMode yes\n"
            f"UserKnownHostsFile {self.folder}/known_hosts\nIdentitiesOnly yes\nSendEnv LANG\n"
            "IdentityAgent none\nKexAlgorithms curve25519-sha256\n")
        block = output_of(
            f"overscan host --sshd-config --account {user} --data {self.data} {host_options}")
        (self.folder / "sshd_config").write_text(
            f"ListenAddress 127.0.0.1:{port}\nHostKey {self.folder}/host.key\nPidFile none\n"
            f"StrictModes no\nMaxStartups 100:30:300\n{block}"
            f"  SetEnv HOME={self.folder}\n")  # or bash would read the user's own .bashrc
        log = self.folder / "log"
        log.touch()
        self.server = subprocess.Popen(
            ["/usr/sbin/sshd", "-D", "-f", self.folder / "sshd_config", "-E", log])
        while "Server listening" not in log.read_text():
            if self.server.poll() is not None:
                raise RuntimeError(f"sshd ended: {log.read_text()}")
            time.sleep(0.01)

    def __enter__(self) -> "Sshd":
        return self

    def __exit__(self, *_: object) -> None:
        self.server.terminate()
        self.server.wait()

    def make_key(self, name: str) -> Path:
        """Returns the file of its public half."""
        key = self.folder / f"{name}.key"
        subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", key], check=True)
        return self.folder / f"{name}.key.pub"

    def invite(self, name: str) -> None:
        """Makes a known guest, who has a key and this name."""
        output_of(f"overscan guests add {name} {self.make_key(name)} --data {self.data}")

    def ssh(self, name: str, command: str = "", options: str = "-t") -> str:
        """The command line that connects with this key."""
        return f"ssh -F {self.folder}/ssh_config -i {self.folder}/{name}.key {options} " \
               f"arcade {command}"

    def sessions(self) -> list[int]:
        """The process ids of the overscans that it is running."""
        def descendants(pid: int) -> list[int]:
            try:
                if Path(f"/proc/{pid}/comm").read_text() == "overscan\n":
                    return [pid]
                children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
            except OSError:  # it has just ended
                return []
            return [found for child in children for found in descendants(int(child))]
        return descendants(self.server.pid)
