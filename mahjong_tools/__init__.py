"""The command line and the tools behind it. Its Python names are not public."""
