"""Turns the description of the commands into everything that must list them."""
