"""The pages as plain files, with the core under Pyodide. Start at `writing.py`; see docs/web.md."""
