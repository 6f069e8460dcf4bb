"""A command that asks questions, driven as a player would."""

import os
import shlex
import sys

import pytest


class Keyboard:
    """The command on a pseudo-terminal. Keys are sent only once their question has been drawn."""

    def __init__(self, project, words):
        self.pexpect = pytest.importorskip("pexpect")
        env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
        command = ["-m", "generator", *shlex.split(words)]
        self.child = self.pexpect.spawn(
            sys.executable, command, cwd=project.root, env=env, encoding="utf-8", timeout=120
        )
        self.child.delaybeforesend = None

    def until(self, text):
        self.child.expect_exact(text)
        return self.child.before

    def answer(self, question, keys="", last="\r"):
        """Returns what was shown since the last answer."""
        shown = self.until("\x1b[?2004h") + self.until(question) + self.until("\x1b[?7h")
        self.child.send(keys + last)
        # The terminal enters its pasting mode as each question starts, and leaves it at the end.
        return shown + self.until("\x1b[?2004l")

    def go_back(self, question):
        return self.answer(question, last="\x1b")

    def finish(self):
        self.child.expect(self.pexpect.EOF)
        self.child.close()
        return self.child.exitstatus
