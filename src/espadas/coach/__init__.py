"""Why a move is right, as checkable facts from one seat's view. The sentences are in `text`."""
