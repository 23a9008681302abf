"""What every game shares: the protocol, the random source, records and errors."""
