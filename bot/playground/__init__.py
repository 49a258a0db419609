"""The playground: any bot on a simulated Discord, played from a web page."""
