"""handouts clean"""

import shutil

from generator.base.text import counted
from generator.cli.building import exclusive
from generator.cli.terminal import here, say
from generator.publish.manifest import MANIFEST, SAVED_MEMO, STAGING, WITNESS, Manifest


def command() -> None:
    paths = here()
    with exclusive(paths):
        built = Manifest.read(paths.output)
        built.delete([*built.files, SAVED_MEMO])
        shutil.rmtree(paths.output / STAGING, ignore_errors=True)
        (paths.output / MANIFEST).unlink(missing_ok=True)
        paths.built_record.unlink(missing_ok=True)
        (paths.output / WITNESS).unlink(missing_ok=True)
    say(f"Removed {counted(len(built.files), 'file')} from output/; your characters are untouched")
