"""Talking to Discord: requests, the request limit, and the state of the connection."""
