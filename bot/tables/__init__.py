"""What every game shares: the lobby, applying an action, deadlines and delivery."""
