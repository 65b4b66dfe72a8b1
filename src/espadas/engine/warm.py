"""`python -m espadas.engine.warm` compiles the engine into Numba's cache."""

from random import Random

from espadas.kernel.open_play import open_worths
from espadas.rules import Game

from .analysis import analyse
from .encoding import FIRST_ROW, fresh_game


def warm_up() -> None:
    """Runs every compiled function that a game needs."""
    game = Game().deal(Random(0))
    for _ in range(7):
        assert game.turn
        game = game.play(analyse(game.view(game.turn), 2, Random(0), sift=2).best.move)
    open_worths(fresh_game(game.rules)[:0], FIRST_ROW)


if __name__ == "__main__":
    warm_up()
