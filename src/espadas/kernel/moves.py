"""The rules of bidding and play. A property test holds them in lockstep with `espadas.rules`."""

import numpy as np
from numpy.typing import NDArray

from .bits import LANE, count
from .jit import entry, jit
from .seating import bidder, lead_of, paired, side_of
from .state import (
    ANYTIME,
    BEHIND,
    BLIND_NIL,
    BLIND_SIX,
    BY_SIDE,
    FOURTEEN,
    LOOK,
    MIRROR,
    NEVER,
    NIL,
    POSSIBLE,
    SUICIDE,
    TRICKS_IN,
    WHIZ,
    Ints,
    State,
    States,
)

_NUMBERS, _COUNTS = (1 << NIL) - 2, (1 << NIL) - 1 | (1 << 13) - 1 << POSSIBLE


def are_bidding(states: States) -> NDArray[np.bool_]:
    bidding: NDArray[np.bool_] = states["bids_made"] < states["seats"]
    return bidding


def are_over(states: States) -> NDArray[np.bool_]:
    over: NDArray[np.bool_] = states["tricks_left"] == 0
    return over


@jit
def is_bidding(s: State) -> bool:
    return bool(s.bids_made < s.seats)


@jit
def is_counting(s: State) -> bool:
    """The seat on turn is to tell its partner what it has."""
    return bool(s.bidding == BY_SIDE and is_bidding(s) and s.turn < 2 and not weighing_blind(s))


@jit
def is_passing(s: State) -> bool:
    return bool(s.to_pass[s.turn] > 0)


@jit
def is_nil(s: State, seat: int) -> bool:
    return bool(s.bid[seat] >> 1 == NIL >> 1)


@jit
def is_blind_contract(bid: int) -> bool:
    return BLIND_SIX <= bid < POSSIBLE


@jit
def tricks_bid(s: State, seat: int) -> int:
    """Of a side's one bid, the seat that named it has what its partner didn't count."""
    tricks = int(TRICKS_IN[s.bid[seat]])
    if s.bidding == BY_SIDE and seat >= 2 and tricks:
        return tricks - int(TRICKS_IN[s.bid[seat - 2]])
    return tricks


@jit
def weighing_blind(s: State) -> bool:
    if not is_bidding(s) or s.looked:
        return False
    behind = lead_of(s, side_of(s, s.turn)) <= -100
    if s.bidding == BY_SIDE:
        return bool(s.blind_contract > 0 and behind and s.turn < 2)
    if s.nil == 0 or s.blind_nil == NEVER or s.bidding == MIRROR:
        return False
    return bool((behind or s.blind_nil != BEHIND) and (s.bidding != SUICIDE or s.turn < 2))


@jit
def seen_hand(s: State) -> int:
    return 0 if weighing_blind(s) else int(s.hand[s.turn])


@jit
def cards_gone(s: State) -> int:
    return int(s.played[0] | s.played[1] | s.played[2] | s.played[3])


@jit
def unseen_cards(s: State) -> int:
    """By the seat on turn."""
    return int(s.cards) & ~(seen_hand(s) | cards_gone(s))


@jit
def may_lead_spades(s: State) -> bool:
    return bool((s.spades_lead == ANYTIME) | (cards_gone(s) & LANE != 0))


@jit
def passed_by_us(s: State) -> int:
    """The cards that went either way between the seat on turn and its partner."""
    return int(s.passed[s.turn & 1])


@jit
def legal_bids(s: State) -> int:
    if s.bidding == BY_SIDE:
        return _legal_for_side(s)
    if weighing_blind(s):
        return 1 << BLIND_NIL | 1 << LOOK
    nothing = 1 << NIL if s.nil else 1
    if s.bidding == MIRROR or s.bidding == WHIZ:
        spades = count(s.hand[s.turn] & LANE)
        code = spades if spades < 14 else spades - 14 + FOURTEEN
        return (1 << code if spades else nothing) | (nothing if s.bidding == WHIZ else 0)
    if not paired(s):
        return nothing | _NUMBERS | (1 << int(s.hand_size) - 13) - 1 << FOURTEEN
    partner = s.turn ^ 2
    numbers = (2 << (13 - tricks_bid(s, partner))) - 2
    if s.bidding != SUICIDE:
        return nothing | numbers
    if s.turn < 2:
        return nothing | numbers & ~15
    return numbers & ~15 if is_nil(s, partner) else nothing


@jit
def _legal_for_side(s: State) -> int:
    if weighing_blind(s):
        return (1 << POSSIBLE) - (1 << BLIND_SIX + int(s.blind_contract) - 6) | 1 << LOOK
    return _COUNTS if s.turn < 2 else _NUMBERS & -1 << int(s.min_contract)


@jit
def legal_cards(s: State) -> int:
    hand = int(s.hand[s.turn])
    if s.place:
        cards = hand & (LANE << 16 * int(s.suit_led))
    else:
        cards = hand if may_lead_spades(s) or is_passing(s) else hand & ~LANE
    return cards if cards else hand


@jit
def beats(card: int, winning: int) -> bool:
    return ((card >> 4 == winning >> 4) & (card > winning)) | ((card < 16) & (winning >= 16))


@jit
def note_bid(s: State, bid: int) -> None:
    s.bid[s.turn] = bid
    s.bids_made += 1 + is_blind_contract(bid)


@jit
def make_bid(s: State, bid: int) -> None:
    s.looked = bid == LOOK
    if bid == LOOK:
        return
    note_bid(s, bid)
    if is_bidding(s):
        s.turn = bidder(s, s.bids_made)
        return
    for side in range(2):
        if is_nil(s, side) != is_nil(s, side + 2):
            blind = s.bid[side] == BLIND_NIL or s.bid[side + 2] == BLIND_NIL
            s.to_pass[side] = s.to_pass[side + 2] = s.blind_pass if blind else s.nil_pass
    s.turn = _next_to_pass(s)


@jit
def _next_to_pass(s: State) -> int:
    """Or else to lead."""
    for side in range(2):
        nil = side if is_nil(s, side) else side + 2
        if s.to_pass[nil ^ 2]:
            return nil if s.to_pass[nil] else nil ^ 2
    return 0


@jit
def pass_card(s: State, card: int) -> None:
    s.hand[s.turn] &= ~(1 << card)
    s.hand[s.turn ^ 2] |= 1 << card & s.cards
    s.passed[s.turn & 1] |= 1 << card
    s.to_pass[s.turn] -= 1
    s.turn = _next_to_pass(s)


@jit
def play_card(s: State, card: int) -> None:
    seat, suit, place = s.turn & 3, card >> 4, s.place
    if place == 0:
        if suit == 0 and not may_lead_spades(s):
            s.voids[seat] |= 0b1110
        s.leads[seat] |= 1 << suit
        s.suit_led, s.winning_card, s.winning_seat = suit, card, seat
    else:
        # Arithmetic instead of branches, which no processor could predict here.
        renounced, wins = suit != s.suit_led, beats(card, s.winning_card)
        s.voids[seat] |= renounced << s.suit_led
        s.discards[seat] |= renounced << suit
        s.winning_card += wins * (card - s.winning_card)
        s.winning_seat += wins * (seat - s.winning_seat)
    s.hand[seat] &= ~(1 << card)
    s.played[seat] |= 1 << card
    s.last_card[4 * seat + suit] = card
    s.cards_played += 1
    s.turn, s.place = (seat + 1) * (seat + 1 < s.seats), place + 1
    if s.place == s.seats:
        s.turn, s.place = s.winning_seat, 0
        s.tricks_left -= 1
        s.taken[s.turn] += 1
        winner = 1 << int(s.winning_card)
        s.won |= winner
        s.ruffed |= winner * (s.winning_card >> 4 != s.suit_led)
        s.firsts |= winner * (s.taken[s.turn] == 1)


@jit
def make_move(s: State, move: int) -> None:
    if is_bidding(s):
        make_bid(s, move)
    elif is_passing(s):
        pass_card(s, move)
    else:
        play_card(s, move)


@entry
def legal_moves(states: States) -> Ints:
    """A bit for each legal move of each round."""
    legal = np.empty(len(states), np.int64)
    for i in range(len(states)):
        s = states[i]
        legal[i] = legal_bids(s) if is_bidding(s) else legal_cards(s)
    return legal


@entry
def are_counting(states: States, rows: Ints) -> NDArray[np.bool_]:
    return np.array([is_counting(states[row]) for row in rows], np.bool_)


@entry
def seen_hands(states: States) -> Ints:
    return np.array([seen_hand(states[i]) for i in range(len(states))], np.int64)


@entry
def make_moves(states: States, rows: Ints, moves: Ints) -> None:
    """Make `moves`, which must be legal, in the rounds at `rows`."""
    for i in range(len(rows)):
        make_move(states[rows[i]], moves[i])
