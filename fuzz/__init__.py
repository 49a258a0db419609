"""Fuzzing for every parser of what people type or upload. Run it with `make fuzz`."""
