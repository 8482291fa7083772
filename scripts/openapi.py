"""Rewrites docs/openapi.json from the types."""

from pathlib import Path

from backline.web.api.openapi import document

if __name__ == "__main__":
    (Path(__file__).parent.parent / "docs" / "openapi.json").write_bytes(document())
