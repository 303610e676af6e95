"""Scoring a file of cases.

`sources` cuts the input into entries, `answers` turns each into a line of output, `workers` does
that in order on any number of processes, and `run` joins the three.
"""
