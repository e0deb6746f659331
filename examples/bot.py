"""Plays any of the arcade's games for two. See docs/writing-a-bot.md.

python3 bot.py -p 2222 guest@localhost play connect-four --vs bot:easy
"""

import json
import random
import subprocess
import sys
from typing import Any


def choose(state: dict[str, Any]) -> str:
    """Your idea goes here. state["view"] is the board."""
    return str(random.choice(state["legal"]))


def main() -> int:
    command = ["ssh", "-T", *sys.argv[1:], "--json"]
    ssh = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")
    assert ssh.stdin and ssh.stdout
    asked = False  # a move is on its way, so wait for its answer
    for line in ssh.stdout:
        event = json.loads(line)
        if event.get("reply") or event.get("outcome") or event["type"] == "error":
            asked = False
        if event["type"] != "state" or event["outcome"]:
            print(event.get("outcome") or event, flush=True)
        elif event["your_turn"] and not asked:
            print(choose(event), file=ssh.stdin, flush=True)
            asked = True
    return ssh.wait()


if __name__ == "__main__":
    sys.exit(main())
