"""DMs on their way in, as they arrive or read back after downtime."""
