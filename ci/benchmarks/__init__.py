"""Measurements of real libraries, which print a table."""
