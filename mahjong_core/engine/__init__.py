"""A rule book is compiled into a program of plain data, which is then run on each hand."""
