"""Checks every solution in a tree."""
