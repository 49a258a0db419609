"""The dictionary and the referee."""
