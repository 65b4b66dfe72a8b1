"""`python -m espadas.engine.warm` compiles the engine into Numba's cache."""

from random import Random

from espadas.rules import Game

from .analysis import analyse


def warm_up() -> None:
    """Runs every compiled function that a game needs."""
    game = Game().deal(Random(0))
    for _ in range(7):
        assert game.turn
        game = game.play(analyse(game.view(game.turn), 2, Random(0)).best.move)


if __name__ == "__main__":
    warm_up()
