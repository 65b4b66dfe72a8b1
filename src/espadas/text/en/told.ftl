# A move that was made, as a review tells it. $who is "you" if the reader made it, and $whose is
# "yours" if the reader is the seat or side spoken of. A reason with no form here is told as in
# coach.ftl. The notes there on cards and names hold here too.

did-play = { $who ->
    [you] You played
   *[other] { $name } played
}
did-lead = { $who ->
    [you] You led
   *[other] { $name } led
}
did-throw = { $who ->
    [you] You threw
   *[other] { $name } threw
}
did-bid = { $who ->
    [you] You bid
   *[other] { $name } bid
}

## No choice, or no reason

told-only-card = { $who ->
    [you] You
   *[other] { $name }
     } had to play { $card }.
told-equal-cards = { did-play } { $card }, from cards that were all equals.
told-on-balance = { did-play } { $card }, which does well on balance.
told-no-purpose = { did-play } { $card }, to no clear purpose.
told-card-unseen = { did-play } { $rival }, from a hand that the record doesn't show.
told-bid-unseen = { did-bid } { $bid }, on a hand that the record doesn't show.

## Leading

told-cash = { did-lead } { $card }, to cash it before it could be ruffed.
told-cash-last-trumps = { did-lead } { $card }, a sure trick with no other trumps out.
told-draw-trumps = { did-lead } { $card }, a sure winner, to draw trumps.
told-low-trump = { did-lead } { $card } to make the others spend trumps, keeping { $against } back.
told-thin-out-trumps = { did-lead } { $card }, to leave fewer trumps to ruff with.
told-knock-out = { did-lead } { $card } to force out { $against }, the only higher card.
told-lead-to-ruff = { did-lead } { $card }, hoping that partner, who had no { $suit }, could ruff.
told-force-a-trump = { did-lead } { $card }, which an opponent with no { $suit } could win only by spending a trump.
told-make-a-void = { did-play } { $card }, to run out of { $suit } and ruff them.
told-lead-under = { did-lead } { $card }, keeping { $against } for the next round of the suit.
told-lead-waiting = { did-lead } { $card }, a card that cost little.

## Playing to win

told-ruff = { did-play } { $card } as a ruff, having no { $suit }.
told-overruff = { did-play } { $card } to overruff { $against }.
told-win-cheaply = { did-play } { $card }, the cheapest card that would win.
told-win-last = { did-play } { $card }, to win in last place.
told-win-with-the-best = { did-play } { $card }, which nobody could beat in that suit.
told-third-hand-high = { did-play } { $card }: third hand high.
told-try-cheaply = { did-play } { $card } in the hope of a cheap trick, keeping { $against }.
told-make-them-pay = { did-play } { $card } over { $against }, to make the trick cost more.
told-guard-partners-trick = { did-play } { $card }, in case partner's card wasn't high enough.
told-cannot-help-overtaking = { did-play } { $card } over partner's card, having nothing lower.
told-take-the-lead = { did-play } { $card } over partner's card, to have the next lead.

## Keeping cards

told-partner-has-it = { did-play } { $card }, since partner was already winning.
told-cannot-win = { did-play } { $card }, having nothing to beat { $against }.
told-second-hand-low = { did-play } { $card }: second hand low.
told-keep-the-lowest = { did-play } { $card }, keeping { $against } to lose a trick with later.
told-hold-back = { did-play } { $card }, holding { $against } back for a better moment.
told-no-need-to-ruff = { did-throw } { $card }, with no need to ruff partner's trick.
told-save-the-trump = { did-throw } { $card } rather than spend { $against } on a ruff.
told-keep-a-guard = { did-throw } { $card }, to keep { $against } guarded.
told-throw-a-loser = { did-throw } { $card }, which was easy to spare.

## Nils

told-nil-leads = { did-lead } { $card }, hoping that someone would have to go over the nil.
told-nil-must-hope = { did-play } { $card }, with nothing to get under { $against }.
told-nil-takes-a-chance = { did-play } { $card }, a risk for the nil that saved a lower card for later.
told-nil-discards = { did-throw } { $card }, at no risk to the nil.
told-nil-sheds = { did-play } { $card } under { $against }, shedding a higher card as a nil should.
told-nil-ducks = { did-play } { $card }, to keep the nil under { $against }.
told-cover-by-void = { did-lead } { $card }, so that the nil, with no { $suit }, could throw a dangerous card.
told-cover-by-lead = { did-lead } { $card }, high enough to cover the nil.
told-cover-overtakes = { did-play } { $card } to rescue the nil, which was winning.
told-cover-ahead = { did-play } { $card }, to leave the nil more room to duck.
told-cover-keeps = { did-play } { $card }, keeping { $against } to cover the nil later.
told-lead-low-at-nil = { did-lead } { $card }, a low card at the nil.
told-leave-nil-winning = { did-play } { $card }, to leave the nil winning.
told-stay-under-nil = { did-play } { $card }, to keep the trick low for the nil still to come.

## Bags and sets

told-take-to-set = { did-play } { $card }, risking a bag to set the other side.
told-hand-them-a-bag = { did-play } { $card }, to hand the other side a bag.
told-duck-a-bag = { did-play } { $card }, to avoid a bag.
told-duck-early = { did-play } { $card }, letting a trick go to keep the bags down.
told-exit = { did-lead } { $card } to lose the lead, needing no more tricks.
told-exit-early = { did-lead } { $card }, offering the trick to keep the bags down.
told-double-up = { did-play } { $card } over partner's card, so that it couldn't win a bag later.
told-unload = { did-play } { $card } while it would lose, since later it might win a bag.
told-unload-on-ours = { did-play } { $card } on a trick that was won anyway, to be rid of a high card.

## Bids

told-bid-on-cards = { did-bid } { $bid }, counting on { $cards }{ $count ->
    [0] {""}
   *[other] , with long trumps or a short suit besides
     }.
told-bid-on-no-cards = { did-bid } { $bid }, { $count ->
    [0] with no card to count on
   *[other] counting on long trumps or a short suit
     }.
told-bid-on-maybes = { did-bid } { $bid }, hoping for something from { $cards }.
told-bid-nil = { did-bid } nil, in spite of { $cards }.
told-bid-safe-nil = { did-bid } nil, with low cards to duck with.
told-bid-blind = { did-bid } blind nil, before seeing a card.
told-bid-forced = { did-bid } { $bid }.
told-count-sure = { $count ->
    [one] 1 trump trick is
   *[other] { $count } trump tricks are
     } sure, from { $cards }.
told-count-guarded = { $cards } should make { $count }, with lower trumps as guards.
told-more-to-cover = Add { $count }, since covering partner's nil means playing high.
told-nil-is-safe = Every suit has low cards to duck with, and the trumps are small.

## The odds

whose-contract = { $whose ->
    [yours] your contract
   *[other] their contract
}
whose-nil = { $whose ->
    [yours] your nil
   *[other] { $seat }'s nil
}
told-odds-our-contract = { whose-contract } is made { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
told-odds-their-contract = { whose-contract } fails { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
told-odds-own-nil = { whose-nil } is made { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
told-odds-partner-nil = { told-odds-own-nil }
told-odds-their-nil = { whose-nil } fails { $figure_percent }% of the time, against { $rival_figure_percent }% with { $rival }.
told-odds-our-bags = { $whose ->
    [yours] your side's
   *[other] their
     } bags average { $figure }, against { $rival_figure } with { $rival }.
told-odds-their-bags = { told-odds-our-bags }
told-odds-game = { $whose ->
    [yours] your side wins
   *[other] they win
     } the game { $figure }% of the time, against { $rival_figure }% with { $rival }.
told-odds-points = { $whose ->
    [yours] your side's
   *[other] their
     } margin in the round averages { $figure_whole } points, against { $rival_figure_whole } with { $rival }.
told-was-better = { $who ->
    [you] { $rival } was better:
   *[other] For { $name }, { $rival } was better:
}
told-as-good = { $rival } was about as good.

## Between the moves of a story

story-trick = Trick { $count }.
story-contracts = Your side needed { $count }, and theirs { $figure }.
story-took = { $whose ->
    [yours] You took it.
   *[other] { $seat } took it.
}
story-nil-sunk = { $whose ->
    [yours] You took it, and your nil was lost.
   *[other] { $seat } took it, and the nil was lost.
}
story-contract-home = That made { whose-contract }.
story-side-made = { whose-contract } of { $figure } was made, with { $count }.
story-side-set = { whose-contract } of { $figure } failed, with { $count }.
story-nil-made = { whose-nil } earned { $count }.
story-nil-failed = { whose-nil } cost { $count }.
story-bags-paid = The bags cost { $count }.
story-side-scored = { $whose ->
    [yours] Your side scored { $count }.
   *[other] They scored { $count }.
}
story-standing = That left your side on { $count }, and theirs on { $figure }.
story-record-stops = The record stops here.
