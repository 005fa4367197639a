"""Races nwphx against other engines, once scripts/bench has built them all."""
