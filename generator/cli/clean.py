"""handouts clean"""

import shutil

from generator.base.text import counted
from generator.cli.building import exclusive
from generator.cli.terminal import here, say
from generator.publish.manifest import MANIFEST, STAGING, Manifest


def command() -> None:
    layers = here()
    with exclusive(layers):
        built = Manifest.read(layers.output)
        built.delete(built.files)
        shutil.rmtree(layers.output / STAGING, ignore_errors=True)
        (layers.output / MANIFEST).unlink(missing_ok=True)
    say(f"Removed {counted(len(built.files), 'file')} from output/; your characters are untouched")
