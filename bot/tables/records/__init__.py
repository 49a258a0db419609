"""What finished games leave behind: results and ratings."""
