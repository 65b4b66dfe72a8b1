# The coach, on what only other tables' games have.

## A count for partner, a side's contract, and going blind

advise-count = Say { $move }
note-count = { $seat_is ->
    [you] You count
   *[other] { $seat } counts
    } { $move }.
story-counted = { $seat } counted { $move }.
story-named = { $seat } named the contract: { $move }.
story-you-counted = Your cards counted { $bid }, and took { $count }.
bid-tells-partner = Partner adds this to a hand of their own and names the contract, so the count is just what is held: { $move }.
bid-adds-count = With the { $move } that { $seat } counted, the side has { $count }.
bid-their-contract = { $whose ->
    [ours] They have
   *[theirs] Your side has
    } named { $count }, which leaves { $left }.
bid-sets-count = Here { $count } { $count ->
    [one] set loses
   *[other] sets lose
    } the game, so a doubtful trick is better left unbid.
bid-side-over = The two hands average { $figure } tricks, so { $bid } is within reach.
bid-side-under = The two hands average { $figure } tricks, and { $bid } leaves room for a bad deal.
why-bid-look-contract = Unseen, a side makes { $count } only about { $percent }% of the time, with { $points } to win or lose.
why-bid-blind-contract = Unseen, a side makes { $count } about { $percent }% of the time, and from this far behind, the { $points } are worth that risk.
score-blind = It was bid blind, so each trick of it counts 20.

## Passing

advise-pass = Pass { $cards }
note-pass = { $seat_is ->
    [you] You pass
   *[other] { $seat } passes
    } { $move }.
note-face-down = { $seat } passes a card face down.
story-passed = { $seat } passed { $cards }, and got back { $returned }.
nil-passes = A nil could pass { $cards } to partner.
bid-gets-passed = Partner's nil will pass its highest cards to this hand.
bid-nils-are-common = With cards to pass, nils are common, and each leaves more tricks for the rest.
pass-spade = A nil can't throw a spade away in safety, so { $card } goes, and in partner's hand it helps to cover.
pass-danger = { $card } has { $count ->
    [0] no lower card
   *[other] only { $count } lower
    } to hide behind, and could be made to win.
pass-empties = Passing { $card } { $count ->
    [0] leaves no { $suit }, so
   *[other] goes towards having no { $suit }, when
    } each lead of them lets the nil throw a danger.
pass-high = { $card } is the highest of its suit here, and is of more use to partner than to a nil.
pass-guard = The nil passed { $suit }, and may have more high ones: { $card } gives it one to duck with.
pass-low = { $card } is too low to cover with, and gives the nil a card that can duck.
pass-lowest = { $card } is the lowest of its suit here, and the higher cards are needed to cover.
pass-to-ruff = Passing { $card } { $count ->
    [0] leaves no { $suit }
   *[other] goes towards having no { $suit }
    }, so that a ruff can rescue the nil there.
pass-on-balance = No rule of thumb picks { $card }, but passing it works out as well as any.

## Sets that end the game, and a round with no bids

cause-last-set = One more set loses { $whose ->
    [ours] your side
   *[theirs] them
    } the game.
plan-make-or-lose = { $whose ->
    [ours] One more set loses the game, so make your { $contract } before anything else.
   *[theirs] One more set loses them the game, so they will play safe for their { $contract }.
    }
plan-set-and-win = { $whose ->
    [ours] Setting their { $rival } wins the game, so take every trick that you can.
   *[theirs] Setting your { $rival } wins them the game, so they will fight for every trick.
    }
game-out-on-sets = { $whose ->
    [ours] Your side has
   *[theirs] They have
    } now been set { $count ->
    [one] once
   *[other] { $count } times
    }.
game-boston = Every trick was bid and taken, which wins the game outright.
cause-unbid = This round has no bids, and every trick scores 10.
plan-unbid = There are no bids and no bags this round: every trick scores 10, so take all that you can.
story-unbid = The round had no bids, and every trick scored 10.
score-unbid = { $whose ->
    [ours] Your side
   *[theirs] They
    } took { $count }, which scores { $phrases }.

## With no partner

plan-lone-nil = Take no trick: nobody covers you, so shed high cards whenever they can lose.
why-take-from-rival = This takes the trick from { $them }, whose contract is the one to set, where { $foil } would leave it there.
why-rival-has-lost-it = This trick can no longer help { $their_contract }, the one to set, so winning it with { $foil } would do nothing towards that.
cause-set-rival = { $their_contract } needs { $count } of the last { $left } tricks{ $more ->
    [1] , so losing one sets it.
    [2] , so losing two sets it.
   *[other] {"."}
    }
