"""Hands and their situations as plain data, from files and requests."""
