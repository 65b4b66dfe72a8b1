"""Which cards win the tricks that a gap moves: what an idea about later tricks has to show."""

from collections.abc import Callable, Sequence
from functools import cached_property

from espadas.engine.samples import Win
from espadas.rules import SPADES, SUITS, Card, Seat, Suit

from .causes import nil_at_stake
from .gaps import Gap
from .reason import NILS, Stake

SHARE = 0.4
"""Of the tricks that move, what an idea has to account for."""
_RUFFS: tuple[Win, ...] = "ruffed", "won"


class Later:
    """Every figure is tricks a deal in the move's favour, whether that means more or fewer."""

    def __init__(self, gap: Gap) -> None:
        view = gap.trial.view
        self.gap, self.me, self.deck = gap, view.seat, view.rules.cards
        self.nil = nil_at_stake(gap) if gap.cause in NILS else None
        self.suit, self.foils_suit = (self.deck.suit(str(c)) for c in (gap.move, gap.foil))
        more = gap.more_tricks(*view.team).mean() > 0
        self.is_wanted = gap.cause in (Stake.THEIR_NIL, Stake.CONTRACT, Stake.SET) or (
            gap.cause == Stake.GAME and more
        )

    def of(self, seats: Sequence[Seat], cards: Sequence[Card], win: Win = "won") -> float:
        """Of a nil's tricks, only the first matters."""
        more = self.gap.more_wins(seats, cards, "firsts" if self.nil in seats else win)
        return more if self.is_wanted else -more

    def in_suit(self, seat: Seat | None, suit: Suit) -> float:
        return self.of([seat] if seat else [], self.deck.suits[suit])

    def ruffs(self, *seats: Seat) -> float:
        """Not those of trumps that would have won anyway."""
        return min((self.of(seats, self.deck.suits[SPADES], win) for win in _RUFFS), key=abs)

    def ours_in(self, suit: Suit) -> float:
        """This hand's or, if more, the side's."""
        team = () if self.nil else self.gap.trial.view.team
        return max(self.in_suit(self.me, suit), self.of(team, self.deck.suits[suit]))

    @cached_property
    def least(self) -> float:
        """What counts as accounting for the gap."""
        total = self.of([self.nil] if self.nil else self.gap.trial.view.team, self.deck.cards)
        return max(SHARE * total, 2 / self.gap.deals)


_PROOFS: dict[str, Callable[[Later], float]] = {
    "win-cheaply try-cheaply raise-cheaply ruff-cheaply ruff-low ruff-low-first only-trumps "
    "hold-honour would-be-ruffed keep-master throw-a-loser cannot-win keep-higher promote "
    "low-anyway under-partner would-be-overruffed no-underruff lead-under keep-trumps keep-tenace "
    "throw-in keep-a-guard keep-the-higher keep-the-lower": lambda later: later.ours_in(
        later.foils_suit
    ),
    "knock-out lead-from-a-run cover-from-a-run win-before-ruffs long-suit cash unload shed-spade "
    "lead-high-loser lead-high-spade spend-trumps win-high exit-to-few nil-discards nil-unguarded "
    "nil-underruffs nil-sheds": lambda later: later.in_suit(later.me, later.suit),
    "nil-voids nil-leads-short": lambda later: sum(
        later.in_suit(later.me, suit) for suit in SUITS if suit not in (SPADES, later.suit)
    ),
    "make-a-void lone-loser cash-and-void": lambda later: later.ruffs(later.me),
    "draw-trumps draw-for thin-trumps pull-a-trump trumps-to-partner": lambda later: (
        -later.ruffs(*later.gap.trial.view.opponents)
    ),
    "keep-low keep-the-bait cover-keeps cover-keeps-spades cover-cheaply": lambda later: (
        later.in_suit(later.nil, later.foils_suit)
    ),
    "no-shelter": lambda later: later.in_suit(later.nil, SPADES),
    "stay-under": lambda later: later.in_suit(later.nil, later.gap.trial.view.suit_led or SPADES),
    "lead-low lead-middle weak-suit lead-untried try-this-suit": lambda later: later.in_suit(
        later.nil, later.suit
    ),
}
_PROOF_OF = {code: proof for codes, proof in _PROOFS.items() for code in codes.split()}
_KEEPING = (
    "nil-trusts second-low partner-has-it partners-may-do partners-is-as-good hold-master "
    "win-to-exit double-up cover-waits"
)


def is_about_later(code: str) -> bool:
    """It says that one of two cards is the better to keep."""
    return code in _PROOF_OF.keys() - {"stay-under"} or code in _KEEPING.split()


def bears_out(code: str, gap: Gap) -> bool:
    """Whether later tricks move where the idea says that they will, if it says."""
    return code not in _PROOF_OF or _PROOF_OF[code](later := Later(gap)) >= later.least
