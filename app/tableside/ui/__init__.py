"""What every screen shares: what a tab remembers, the handlers that any screen can call, and common pieces."""
