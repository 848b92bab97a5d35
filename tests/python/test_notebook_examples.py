"""The notebooks in examples/ are stored clean, and run."""

from pathlib import Path

import nbclient
import nbformat
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"

# What each must show, besides text.
SHOWN = {
    "battleship": {"image/svg+xml"},
    "lab": {"image/svg+xml", "text/html", "application/vnd.jupyter.widget-view+json"},
    "search": {"image/png", "text/html"},
    "tour": {"image/svg+xml", "text/html", "application/vnd.jupyter.widget-view+json"},
    "wythoff": {"image/png", "application/vnd.jupyter.widget-view+json"},
}


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.ipynb")), ids=lambda path: path.stem)
def test_a_notebook_runs(path, tmp_path, monkeypatch):
    def outputs():
        return [output for cell in notebook.cells for output in cell.get("outputs", [])]

    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.delenv("MPLBACKEND", raising=False)
    notebook = nbformat.read(path, as_version=4)
    assert not outputs()
    nbclient.execute(notebook, cwd=tmp_path, timeout=300, startup_timeout=300)
    assert SHOWN[path.stem] <= {kind for output in outputs() for kind in output.get("data", ())}
