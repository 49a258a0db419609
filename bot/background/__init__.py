"""What runs unasked: the timer, slow jobs, and recovery after downtime."""
