"""A stand-in Discord on loopback, and a launcher that runs the real bot against it."""
