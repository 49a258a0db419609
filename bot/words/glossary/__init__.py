"""The referee for every language but English. It has words and lists, but no meanings."""
