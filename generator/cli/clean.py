"""handouts clean"""

from generator import api
from generator.base.text import counted
from generator.cli.terminal import here, say


def command() -> None:
    with here() as workspace:
        removed = api.clean(workspace)
    say(f"Removed {counted(removed, 'file')} from output/; your characters are untouched")
