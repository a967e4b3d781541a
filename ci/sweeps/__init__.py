"""Sweeps that hold the front end against the backend and the assemblers."""
