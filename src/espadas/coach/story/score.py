"""A round's verdict, its arithmetic, and what the score now means for the game."""

from collections.abc import Iterator, Mapping

from espadas.inference.stakes import NEAR_PENALTY, contract_to_win
from espadas.rules import Round, Seat, Side
from espadas.rules.scoring import bag_penalty, boston, contract_stake, out_on_sets, winner
from espadas.rules.seats import Seating

from ..reason import Reason


def readers_first(
    seating: Seating, reader: Seat, points: Mapping[Side, int]
) -> tuple[tuple[Side, int], ...]:
    return (*((side, points[side]) for side in seating.sides_from(reader)),)


def _champion(round: Round) -> Side | None:
    return boston(round.rules, round.scores) or winner(round.rules, round.after, round.number)


def outcome(round: Round, reader: Seat) -> Iterator[Reason]:
    """The points and the two largest events, which need no search."""
    if not round.over:
        yield Reason("story-stops")
        return
    points = {side: score.points for side, score in round.scores.items()}
    scores = readers_first(round.seating, reader, points)
    lead = scores[0][1] - max(points for _, points in scores[1:])
    if champion := _champion(round):
        yield Reason("verdict-game", side=champion)
    yield Reason(f"verdict-{'won' if lead > 0 else 'lost' if lead else 'level'}", scores=scores)
    yield from largest_events(round)


def largest_events(round: Round) -> Iterator[Reason]:
    events = []
    for side, score in round.scores.items():
        if not score.made:
            events.append(
                (
                    contract_stake(round.rules, score.contract),
                    Reason("verdict-set", side=side, count=score.contract),
                )
            )
        if score.bag_penalty:
            events.append((-score.bag_penalty, Reason("verdict-bags", side=side)))
        for nil in score.nils:
            code = "verdict-nil-made" if nil.made else "verdict-nil-sunk"
            events.append((abs(nil.points) * (2 - nil.made), Reason(code, seat=nil.seat)))
    events.sort(key=lambda event: -event[0])
    uneventful = Reason("story-unbid" if round.bids_itself else "verdict-both-made")
    yield from [reason for _, reason in events[:2]] or [uneventful]


def arithmetic(round: Round, reader: Seat) -> Iterator[Reason]:
    for side in round.seating.sides_from(reader):
        score, rules = round.scores[side], round.rules
        terms = (
            Reason("term-contract", points=score.contract_points),
            *(Reason("term-nil", points=nil.points, seat=nil.seat) for nil in score.nils),
            Reason(
                "term-bags" if rules.bag_limit else "term-overtricks",
                points=score.overtrick_points,
                count=score.overtricks,
            ),
            Reason("term-penalty", points=score.bag_penalty),
        )
        said = tuple(term for term in terms if term.facts["points"])
        is_a_sum = said not in ((), terms[:1])
        total = Reason("score-sum", terms=said, total=score.points) if is_a_sum else terms[0]
        if score.contract or score.unbid:
            code = "score-unbid" if score.unbid else "score-made" if score.made else "score-set"
            facts = {"side": side, "contract": score.contract, "count": score.tricks}
            yield Reason(code, **facts, phrases=(total,))
        elif is_a_sum:
            yield Reason("score-nils", phrases=(total,))
        if score.blind:
            yield Reason("score-blind")
        if rules.failed_nil == "helps" and score.contract:
            yield from (Reason("score-nil-helped", seat=n.seat) for n in score.nils if not n.made)


def outlook(round: Round, reader: Seat) -> Iterator[Reason]:
    rules, after, sides = round.rules, round.after, round.seating.sides_from(reader)
    scores = readers_first(round.seating, reader, after.score)
    if champion := _champion(round):
        yield from [Reason("game-boston")] * bool(boston(rules, round.scores))
        for side in out_on_sets(rules, after):
            yield Reason("game-out-on-sets", side=side, count=after.sets[side])
        yield Reason("game-over", side=champion, scores=scores)
        return
    yield Reason("game-stands", total=rules.target, scores=scores)
    if max(after.score.values()) >= rules.target:
        yield Reason("game-tied")
        return
    last_chances = (side for side in sides if after.sets[side] + 1 == rules.set_limit)
    yield from (Reason("cause-last-set", side=side) for side in last_chances)
    contracts = {
        side: count for side in sides if (count := contract_to_win(rules, after.score[side]))
    }
    if len(contracts) == len(sides) == 2:
        yield Reason("game-both-in-reach", ours=contracts[sides[0]], theirs=contracts[sides[1]])
    else:
        yield from (Reason("game-in-reach", side=side, count=n) for side, n in contracts.items())
    limit = rules.bag_limit
    facts = {"limit": limit, "cost": bag_penalty(rules)}
    near = [side for side in sides if after.bags[side] and limit - after.bags[side] <= NEAR_PENALTY]
    warned = near or [side for side in sides[:1] if limit and round.scores[side].overtricks]
    for code, side in zip(("game-bags", "game-bags-too"), warned, strict=False):
        if after.bags[side]:
            yield Reason(code, side=side, count=after.bags[side], **facts)
