"""The dailies: one puzzle for everybody, one attempt each. No Discord, and no event loop."""
