"""A round told as a story. What happened is told with all hands in sight; why, from one seat's."""
