"""YAML text to a tree of nodes."""

from pathlib import Path

import yaml

from gamesheets.problems import Place
from gamesheets.reading.tree import Node, node_of


def read_spec_file(path: Path) -> Node:
    return read_spec_bytes(path.read_bytes(), str(path))


def read_spec_bytes(content: bytes, source: str) -> Node:
    return read_spec_text(content.decode(), source)


def read_spec_text(text: str, source: str) -> Node:
    return node_of(yaml.load(text, yaml.BaseLoader), Place(source, 1))
