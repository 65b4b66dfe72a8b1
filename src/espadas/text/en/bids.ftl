## Counting a hand. Its `$clauses` and `$phrases` are the messages after it, joined into a list

count-total = { $clauses }: that makes { $count }.
count-sure = { $cards } { $length ->
    [one] is a sure trick
   *[other] are sure tricks
    }
count-guarded = { $cards } should outlast the higher spades and win
count-length = { $count ->
    [one] the last of { $held } spades usually wins
   *[other] the last { $count } of { $held } spades usually win
    } late
count-winners = { $cards } should win
count-backed = { $cards } should win once { $length ->
    [one] its queen drives out the ace
   *[other] their queens drive out the aces
    }
count-ruff = { $held ->
    [0] having no { $suit }
   *[other] a single card in { $suit }
    } is worth a ruff
count-ruff-or-late = a fourth spade should win late or by ruffing { $suit }
count-maybes = { $phrases } { $length ->
    [one] is only a maybe.
   *[other] are maybes, and half of those come in: { $count } in all.
    }
count-card = { $cards }
count-doubleton = a ruff on the third round of { $suit }
count-fourth-spade = a late trick with the fourth spade
count-none = There is no trick here to count on.
count-discounted = { $cards } { $length ->
    [one] is
   *[other] are
    } left out: so long a suit will be ruffed by then.

## What moves a bid off the count

bid-rules = The nearest that the rules allow is { $count }.
bid-board = A lower contract would be raised to { $count } anyway.
bid-for-200 = Here a contract of 10 is worth 200, which pays for a stretch.
bid-for-the-set = The game needs a set, and a set takes { $count } tricks. So bidding { $bid } risks nothing more, and scores tricks that would be overtricks.
bid-to-cover = Covering { $seat_is ->
    [you] your
   *[other] { $seat }'s
    } nil means playing high, which wins extra tricks.
bid-alone = With { $seat_is ->
    [you] you
   *[other] { $seat }
    } on nil, this hand must make the contract alone, and cover too.
bid-beside-nil = An opponent's nil ducks every trick, which leaves more for everyone else.
bid-among-nils = With two nils ducking, the other hands share nearly every trick.
bid-low-table = { $seats ->
    [one] The one bid so far is only { $count }
   *[other] The { $seats } bids so far total only { $count }
    }, so tricks are going spare.
bid-high-table = { $seats ->
    [one] The one bid so far is { $count }
   *[other] The { $seats } bids so far total { $count }
    }, so tricks will be scarce.
bid-full-table = The other bids total { $count }, so bidding { $bid } would leave no trick to spare at the table.
bid-to-bag-them = { $whose ->
    [ours] They have
   *[theirs] Your side has
    } { $count } bags, and a low bid leaves room to duck and hand over the penalty.
bid-guards-partner = With partner's { $count } riding on it too, a set would swing { $points } points, and the last, doubtful trick earns only 10.
bid-more-than-enough = A contract of { $count } already reaches the target, so safety is worth more than the last 10 points.
bid-room-to-duck = Attacking { $seat_is ->
    [you] your
   *[other] { $seat }'s
    } nil means playing low, which can cost a trick.
bid-one-more = That is worth one more: { $bid }.
bid-many-more = That is worth more than one trick here: { $bid }.
bid-one-fewer = So it is one fewer: { $bid }.
bid-one-under = Bidding { $bid }, one fewer, does about as well: the contract is safer, but an overtrick scores only { $value }.
bid-one-over = This hand averages { $figure }. Bidding { $bid }, one over the count, does about as well: it earns 10 more, for more risk of a set.
extra-backed = { $cards } back each other up, and make more than that count allows for.
extra-honour = { $cards } was not counted, but wins now and then.
extra-likewise = So { $length ->
    [one] does
   *[other] do
    } { $cards }.
extra-ruffs = With such short side suits, the spades may ruff more often than that.
extra-length = With { $count } spades, even the small ones often outlast everyone else's.
extra-long-suit = With so many spades, the long { $suit } can win once the others' trumps are gone.
bid-extras = That brings { $bid } within reach.
bid-fewer-spades = A ruff may never come, and others have trumps too. The whole hand averages { $figure }, so { $bid } is safer.
bid-fewer-cards = The weak part of that count is { $cards }, which can be ruffed or beaten. The whole hand averages { $figure }, so { $bid } is safer.
bid-falls-short = Not all of that can be relied on: this hand averages { $figure } tricks, so { $bid } is safer.
bid-last-maybe = That leaves half a trick over, and middling cards add a little, so it is better bid than left as an overtrick: { $bid }.
bid-hopeful = That leaves half a trick over. Bidding { $bid } counts on it, for 10 more points and more risk of a set.
bid-cautious = Bidding { $bid }, under the count, gives up a little to make the contract safer.
bid-no-reserve = That count has no maybe in reserve, so one winner ruffed or beaten leaves it short. Bidding { $bid } allows for that.
bid-without-maybes = The maybes are the likeliest to fail, and bidding { $bid } allows for that.
bid-bold = Bidding { $bid }, over the count, is a stretch: a card that wasn't counted has to win.
bid-averages = The middling cards and the shape add a little that no count shows: this hand averages { $figure }, enough for { $bid }.
bid-level = Bidding { $bids } would do about as well.
bid-reaches = Making a bid of { $bid } takes { $whose ->
    [ours] your side
   *[theirs] them
    } to { $total }, which can end the game.
bid-both-are-near = At { $ours } to { $theirs }, both sides can reach the target, and then the higher score wins.
bid-they-are-near = At { $total }, { $whose ->
    [ours] they reach
   *[theirs] your side reaches
    } the target with a contract of { $count }, so this round may have to be played for a set.
bid-we-are-near = At { $total }, a contract of { $count } takes { $whose ->
    [ours] your side
   *[theirs] them
    } to the target, so making it comes first.
bid-reaches-with-nil = If the nil comes home too, that takes { $whose ->
    [ours] your side
   *[theirs] them
    } to { $total }, which can end the game.
bid-bags-loom = { $whose ->
    [ours] Your side has
   *[theirs] They have
    } { $count } of the { $limit } bags that cost { $cost }, so it is dangerous to underbid.
bid-bags-wait = Even with { $count } { $count ->
    [one] bag
   *[other] bags
    }, a set is the greater danger.

## What another bid risks

bid-risks-a-set = Bidding { $bid } puts the whole contract at risk, for { $points } more points.
bid-wastes-tricks = Bidding only { $bid } gives points away: a trick scores 10 if it was bid, but { $value } and a bag if not.
bid-wastes-points = Bidding only { $bid } gives points away: a trick scores 10 if it was bid, but { $value } if not.

## Nil

nil-doomed = A nil can't come home: { $cards } must win a trick.
nil-dangers = For a nil, the { $length ->
    [one] danger is { $cards }, which lacks
   *[other] dangers are { $cards }, which lack
    } enough low cards to hide behind.
nil-risk = One danger to a nil is in { $suit }, where { $cards } { $length ->
    [one] has no lower card to hide behind.
   *[other] may leave it with nothing low enough to duck.
    }
nil-risk-spades = One danger to a nil is in spades, which can't be thrown away: with { $cards }, it may be made to win one.
nil-risk-too = Another is in { $suit }, with { $cards }.
nil-is-short = { $held ->
    [0] With no { $suit }, each lead of that suit lets the nil throw a high card.
   *[other] With one card in { $suit }, later leads of that suit let the nil throw high cards.
    }
nil-has-no-spades = With no spades, there is no trump to be caught with, and each spade lead is a free discard.
nil-low-spades = Spades are what sink most nils, and { $cards } { $length ->
    [one] is
   *[other] are
    } all that this hand has there.
nil-guarded = The high { $suit } have enough lower ones beneath them to be safe.
nil-no-tops = There is no ace or king to be stuck with.
nil-low-cards = { $cards } give a nil low cards to duck with.
nil-is-safe = No suit stands out as a danger to a nil.
nil-leans = { $seat } bid { $count }, so should have the high cards to cover.
nil-thin-cover = { $seat } bid only { $count }, so may lack the high cards to cover.
nil-uncovered = With { $seat_is ->
    [you] you
   *[other] { $seat }
    } on a nil too, nobody would be left to cover.
nil-worth-it = It comes home about { $percent }% of the time, which is worth more, at { $points }, than the few tricks here.
nil-to-seal = It comes home about { $percent }% of the time. At { $ours }, a small contract reaches the target but can be set or overtaken, and a nil's { $points } are much harder to pass.
nil-adds = It comes home about { $percent }% of the time, and would add { $points }.
nil-level = A nil would come home about { $percent }% of the time, and do about as well.
nil-to-catch-up = It comes home only about { $percent }% of the time. But at { $ours } to { $theirs }, ordinary bids are unlikely to catch up, so its { $points } are worth the gamble.
nil-for-the-game = It comes home only about { $percent }% of the time. But at { $ours } to { $theirs }, its { $points } can win the game now, where an ordinary bid may fall short or be passed.
nil-just-worth-it = It comes home only about { $percent }% of the time, and wins or loses { $points }: a gamble.
nil-gamble = It comes home only about { $percent }% of the time, and wins or loses { $points }: a gamble, with so little else to bid on.
nil-too-risky = It would come home about { $percent }% of the time: not enough, when it wins or loses { $points } and gives up these tricks.
nil-not-quite = It would come home about { $percent }% of the time, which averages just { $worth } { $worth ->
    [one] point
   *[other] points
    }: not enough to give up these tricks, and what they add to a set.
nil-when-ahead = It would come home about { $percent }% of the time. But at { $ours } to { $theirs } there is no need to gamble: losing { $points } would hurt more than winning it helps.
nil-no-need = It would come home about { $percent }% of the time. But at { $ours }, a small contract reaches the target, so there is no need to stake the game on it.
nil-far-behind = That makes a nil too risky, with { $points } to win or lose.
nil-or-no-less = These rules allow only nil, or at least { $count }.
why-bid-look = Unseen, a hand makes its nil only about { $percent }% of the time, and each failure costs { $points }.
why-bid-blind = Blind nil comes home only about { $percent }% of the time, but from this far behind its { $points } are the best hope.
bid-blind-pays = After those bids, even an unseen hand makes its nil about { $percent }% of the time, so for a side that is behind, its { $points } are a fair bet.

## Bidding to the score

game-they-reach = { $whose ->
    [ours] Your side reaches
   *[theirs] They reach
    } { $total } by making { $count }.
game-they-reach-with-nil = { $whose ->
    [ours] Your side reaches
   *[theirs] They reach
    } { $total } by making { $count } and the nil.
game-only = Only bidding { $bid } passes that: it takes { $whose ->
    [ours] your side
   *[theirs] them
    } to { $total }.
game-passes = A bid of { $bid } takes { $whose ->
    [ours] your side
   *[theirs] them
    } to { $total } and wins the game, where { $foil } falls short.
game-enough = A contract of { $count } is enough: it takes { $whose ->
    [ours] your side
   *[theirs] them
    } to { $total } and wins the game. Bidding more only adds risk.
game-nil-wins = A nil, with partner's contract of { $count }, reaches { $total } and wins the game.
game-counts-nil = That counts on the nil coming home.
game-must-set = No sound bid passes that, so the hope lies in stopping them short of it.
game-then-wins = If that works, the nil reaches { $total }, and can win the game at once.
game-gets-there = Making a bid of { $bid } reaches the target, with { $total }, where { $foil } falls short.
game-needs = From { $total }, it takes a contract of { $count } to reach the target, so a trick left unbid may cost the game.
game-nil-reaches = A nil alone takes { $whose ->
    [ours] your side
   *[theirs] them
    } to { $total }, which is enough to go out.
game-must-bag = No sound bid passes that, but with { $count } bags, a few overtricks would cost them { $cost }.
