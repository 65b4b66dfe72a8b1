"""Live games for any mix of people and bots, and their storage. It knows nothing of HTTP."""
