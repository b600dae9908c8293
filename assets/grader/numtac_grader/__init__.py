"""Grades one student's class by playing games with it. `main` has the protocol with numtac.

It imports only modules that are built into Python. That keeps its start short, and leaves every
other name to the student, whose helper may well be called `code.py` or `numbers.py`.
"""
