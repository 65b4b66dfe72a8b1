# Cards come with their article ("the king of hearts", "a dama de paus"). In Portuguese, keep them
# clear of pronouns and of prepositions that contract. $seat is a name of no known gender.

advise-card = Play { $move }
advise-bid = Bid { $move }
advise-look = Look at your cards
bid-look = look
looking = looking at the cards
a-bid-of = a bid of { $bid }
and-last = { $others } and { $last }
hint = Hint
hint-thinking = Thinking…
hint-options = Other moves
hint-move = Move
hint-win = Game won
hint-contract = Contract made
hint-nil = Nil made
    .of = { $name }'s nil made
hint-bags = Bags
hint-overtricks = Overtricks
hint-played = played
hint-basis = From trying each move on many deals that fit what this seat has seen. Moves that are close can swap places by chance.

## No choice

why-only-card = No other card is allowed.
why-equal-cards = { $cards } are equals here: no card that still matters lies between them.
why-only-bid = The rules allow no other bid.
why-on-balance = No one rule of thumb settles this: { $card } does well over the deals that fit the play so far.

## Leading

why-cash = Only a ruff can beat { $card }: cash it before an opponent gets the chance.
why-cash-last-trumps = Nobody else has a trump, so { $card } is a sure trick.
why-draw-trumps = { $card } is sure to win, and draws trumps: { $count ->
    [one] 1 is
   *[other] { $count } are
     } still out.
why-low-trump = { $card } makes the others spend trumps, while { $against } is kept back.
why-thin-out-trumps = { $card } may lose, but a trump lead leaves fewer to ruff with: { $count ->
    [one] 1 is
   *[other] { $count } are
     } still out.
why-knock-out = Only { $against } is higher. Once that is forced out, { $cards } will be the best in the suit.
why-lead-to-ruff = { $seat } has no { $suit } left, and may be able to ruff { $card }.
why-force-a-trump = { $seat } has no { $suit } left, and can win this trick only by spending a trump.
why-make-a-void = { $count ->
    [0] With { $card } gone you have no { $suit }, and can ruff them.
   *[other] With { $card } gone, one more round of { $suit } leaves you free to ruff them.
}
why-lead-under = A low lead gives { $seat } a chance at the trick, and keeps { $against } for the next round of the suit.
why-lead-waiting = { $card } is unlikely to win a trick anyway, so leading it costs little and keeps your better cards for later.

## Playing to win

why-ruff = With no { $suit } you may ruff: { $card } beats { $against }.
why-overruff = The trick has been ruffed, but you have no { $suit } either: { $card } overruffs { $against }.
why-win-cheaply = You play last, and { $card } is the cheapest card that beats { $against }.
why-win-last = You play last, so { $card } takes the trick for certain.
why-win-with-the-best = Nobody else has a higher card of the suit than { $card }, so go for the trick now.
why-third-hand-high = Third hand high: either { $card } wins, or { $seat } must pay to beat it.
why-try-cheaply = { $card } may be enough, and keeps { $against } for another trick.
why-make-them-pay = { $card } covers { $against }, so they need a higher card to take the trick.
why-guard-partners-trick = Your partner is winning with { $against }, but { $seat } has yet to play and might beat it.
why-cannot-help-overtaking = { $seat } is winning with { $against }, but every card that you may play is higher.
why-take-the-lead = The trick is your side's either way. Taking it from { $seat } gives you the next lead.

## Keeping cards

why-partner-has-it = { $seat } is already winning with { $against }: play low and keep your better cards.
why-cannot-win = You can't beat { $against }, so spend as little as possible.
why-second-hand-low = Second hand low: { $seat } plays last, and may win this without costing you a high card.
why-keep-the-lowest = You can't take this trick, so keep { $against } for a time when you want to lose one.
why-hold-back = Let this trick go, and keep { $against } for a better moment.
why-no-need-to-ruff = { $seat } is winning with { $against }, so save your trumps and throw { $card }.
why-save-the-trump = You could ruff, but throwing { $card } keeps { $against } for later.
why-keep-a-guard = Throw { $card }, and keep { $cards }: { $against } needs { $length ->
    [one] that guard
   *[other] those guards
     } to outlast the higher cards.
why-throw-a-loser = { $card } is easy to spare, with { $count ->
    [one] a higher card
   *[other] { $count } higher cards
     } of its suit still out.

## Nils

why-nil-leads = On a nil, lead a card that is hard to get under. { $count ->
    [0] Nobody has a lower one
    [one] Only 1 lower card is out
   *[other] { $count } lower cards are out
     } in this suit.
why-nil-must-hope = You can't get under { $against }, so your nil needs someone to play over you.
why-nil-takes-a-chance = A calculated risk: { $card } goes over { $against } while someone can still beat it, and your lower card stays for later.
why-nil-discards = With no { $suit } to follow with, your nil gets rid of { $card } for free.
why-nil-sheds = { $card } goes safely under { $against }. On a nil, shed the higher card now and keep the low ones for later.
why-nil-ducks = { $card } stays under { $against }, so your nil is safe on this trick.
why-cover-by-void = { $seat } has no { $suit }, and can throw a dangerous card on this trick.
why-cover-by-lead = A high lead covers the nil: { $seat } can shed any card of the suit below { $card }.
why-cover-overtakes = { $seat } is on a nil and is winning with { $against }: { $card } comes to the rescue.
why-cover-ahead = { $seat } has yet to play, and { $card } leaves the nil more room to duck than { $against } did.
why-cover-keeps = { $seat } is already safe on this trick, so keep { $against } to cover the nil later.
why-lead-low-at-nil = Lead low at the nil: { $seat } may have no { $suit } that can get under the trick.
why-leave-nil-winning = { $seat } is on a nil and is winning with { $against }: stay under it.
why-stay-under-nil = { $seat } has yet to play. Keep the trick as low as { $against }, and the nil may have to go over.

## Bags and sets

why-take-to-set = Your contract is made, so this would be a bag, but they still need { $count } of the last { $figure } tricks: try to set them.
why-hand-them-a-bag = They need no more tricks, so leave this one to { $seat }: it would be a bag for them.
why-duck-a-bag = You need no more tricks, and each one now is a bag: stay under { $against }.
why-duck-early = You could beat { $against }, but letting a trick go now means fewer bags at the end.
why-exit = You need no more tricks, so try to lose the lead: { $count ->
    [one] 1 card
   *[other] { $count } cards
     } of the suit can still beat { $card }.
why-exit-early = There is no hurry for tricks: { $card } offers this one to the others, which keeps the bags down.
why-double-up = { $seat } is winning with { $against }. Spend { $card } on the same trick, and it can't win a bag later.
why-unload = { $card } loses to { $against } now, and later it might have won a bag.
why-unload-on-ours = This trick is your side's whatever you play, so use it to get rid of { $card }, which might win a bag later.

## Counting a hand

why-count-sure = { $count ->
    [one] 1 trump trick is
   *[other] { $count } trump tricks are
     } sure, from { $cards }.
why-count-guarded = { $cards } should make { $count }, with lower trumps to play while the higher ones go.
why-count-length = Holding { $figure } trumps is worth { $count } late in the round.
why-count-winners = { $cards } should make { $count }.
why-count-void = Having no { $suit } is worth { $count } by ruffing.
why-count-singleton = A single card in { $suit } is worth { $count } by ruffing.
why-count-total = { $count ->
    [0] No trick here can be counted on.
   *[other] That makes { $count }.
}
why-maybes = { $count ->
    [0] Only a maybe, and left out: { $cards }.
   *[other] Add { $count } for the maybes: { $cards }.
}
why-maybes-and-trump = { $count ->
    [0] Only maybes, and left out: { $cards }, and the fourth spade.
   *[other] Add { $count } for the maybes: { $cards }, and the fourth spade.
}
why-maybe-trump = { $count ->
    [0] The fourth spade is only a maybe, and is left out.
   *[other] Add { $count } for the fourth spade, which is a maybe.
}
why-more-for-the-rules = Add { $count }: the rules allow no lower number.
why-more-for-the-board = Add { $count }: a lower contract would be raised to { $figure } anyway.
why-more-for-200 = Add { $count }: here a contract of 10 is worth 200.
why-fewer-for-the-rules = Take off { $count }: the rules allow no higher bid.
why-nil-or-no-less = These rules allow only nil, or no less than { $count }, and nil is the better gamble.
why-more-to-cover = Add { $count }, since covering { $seat }'s nil means playing high.
why-more-for-the-score = Add { $count }: the game could end with this round.
why-more-for-bags = Add { $count }: with { $figure } bags already, overtricks are dear.
why-more-for-low-bids = Add { $count }: the bids so far are low, so there are tricks to spare.
why-more-on-balance = Add { $count }, since middling cards pick up tricks too.
why-fewer-for-high-bids = Take off { $count }: the bids so far are high, so tricks will be scarce.
why-fewer-for-the-score = Take off { $count }: the game could end with this round.
why-fewer-for-few-trumps = Take off { $count }: with so few trumps here, the others have plenty to ruff with.
why-fewer-for-safety = Take off { $count }, since not all of those will come home.
why-nil-dangers = This hand has the low cards to try nil. The { $length ->
    [one] danger is
   *[other] dangers are
     } { $cards }.
why-nil-is-safe = Every suit that you hold has low cards to duck with, and the trumps are small.
why-nil-odds = It comes home about { $figure_percent }% of the time.
why-look = Blind nil fails too often to be worth it at this score.
why-go-blind = Blind nil comes home only about { $figure_percent }% of the time, but at this score it is the best hope.

## The odds, against the next best move

why-odds-our-contract = your contract is made { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
why-odds-their-contract = their contract fails { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
why-odds-own-nil = your nil is made { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
why-odds-partner-nil = { $seat }'s nil is made { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
why-odds-their-nil = { $seat }'s nil fails { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
why-odds-our-bags = your side's bags average { $figure }, against { $rival_figure } with { $rival }.
why-odds-their-bags = their bags average { $figure }, against { $rival_figure } with { $rival }.
why-at-a-price = It has a price:
why-as-good = { $rival } is about as good.
why-nil-over-contract = The nil is worth the risk to the contract:
why-was-better = { $rival } is better:
why-odds-game = you win the game { $figure }% of the time, against { $rival_figure }% with { $rival }.
why-odds-points = your margin in the round averages { $figure_whole } points, against { $rival_figure_whole } with { $rival }.
