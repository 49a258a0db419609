"""Measurements of speed, memory, fairness and durability."""
