"""Reading gives the same text and data however a file was saved, and with either parser."""

import gc
import subprocess
import sys

import yaml

from generator.project.loading import load_project
from generator.project.paths import BUILT_IN, Paths
from generator.project.yaml.reading import read_text


def test_every_kind_of_line_ending_becomes_a_newline(tmp_path):
    path = tmp_path / "a.yaml"
    path.write_bytes(b"\xef\xbb\xbfa\r\nb\rc\n\r")
    assert read_text(path, "a.yaml") == "a\nb\nc\n\n"


def test_files_are_read_without_the_c_parser():
    script = (
        "import yaml; del yaml.CBaseLoader\n"
        "from generator.project.yaml.reading import parse_yaml\n"
        "print(parse_yaml('Age: 3\\nkit: [rope, ~]\\nlook:', '').data)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=BUILT_IN, text=True)
    assert printed.strip() == "{'age': '3', 'kit': ['rope']}"


def test_a_loaded_person_holds_no_yaml_nodes(project, tables):
    project.write("content/casts/one/arjan.yaml", "name: Arjan\nlook: Quite unrepeatable.\n")
    loaded = load_project(Paths(project / "."), tables)
    gc.collect()
    scalars = [one.value for one in gc.get_objects() if type(one) is yaml.ScalarNode]
    assert loaded.members["one/arjan"].person.look not in scalars
