# Cards come with their article ("the king of hearts", "a dama de paus"). In Portuguese, keep them
# clear of pronouns and of prepositions that contract. $seat is a name of no known gender, or "you".
# A reason reads the same in a hint and in a note on anyone's move, so only `read-` and `cause-`
# sentences name people: $seat_is and $whose say if they are the reader.

## A hint's frame

advise-card = Play { $move }
advise-bid = Bid { $move }
advise-look = Look at your cards
bid-look = look
looking = looking at the cards
a-bid-of = a bid of { $bid }
or-last = { $others } or { $last }
and-last = { $others } and { $last }
and-then = { $others }, and { $last }
hint = Hint
hint-thinking = Thinking…
hint-options = Other moves
hint-all = Show every move
hint-move = Move
hint-win = Game won
hint-contract = Contract made
hint-set = Other side set
hint-nil = Nil made
    .of = { $name }'s nil made
hint-bags = Bags
hint-overtricks = Overtricks
hint-played = played
hint-basis = From trying each move on many deals that fit what this seat has seen. Moves that are close can swap places by chance.
note-bid = { $seat_is ->
    [you] You bid { $bid }.
   *[other] { $seat } bids { $bid }.
    }
note-lead = { $seat_is ->
    [you] You lead { $card }.
   *[other] { $seat } leads { $card }.
    }
note-card = { $seat_is ->
    [you] You play { $card }.
   *[other] { $seat } plays { $card }.
    }
note-unseen = The record doesn't show that hand.
was-better = { $better } is better.
    .count = The cards count { $move }.
    .pass = Passing { $move } is better.

## Reading the table

read-winning = { $seat_is ->
    [you] You are winning with { $card }.
   *[other] { $seat } is winning with { $card }.
    }
read-nil-winning = { $seat_is ->
    [you] Your nil is winning with { $card }.
   *[other] { $seat }'s nil is winning with { $card }.
    }
read-nil-to-play = { $seat_is ->
    [you] Your nil is still to play.
   *[other] { $seat }'s nil is still to play.
    }
read-nil-safe = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil is already safe in this trick.
read-nil-lost = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil takes this trick whatever is played.
read-which-nil = The nil to think of here is { $seat_is ->
    [you] yours
   *[other] { $seat }'s
    }.
read-nil-has-room = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil can probably stay under { $card } unaided.
read-void = { $seat_is ->
    [you] You have shown no { $suit }.
   *[other] { $seat } has shown no { $suit }.
    }
read-none-out = Nobody else has any { $suit }.
read-void-likely = With only { $count } out in { $suit }, { $seat } may well have none.
read-void-by-discard = { $seat_is ->
    [you] You have thrown { $suit } away, and probably have
   *[other] { $seat } has thrown { $suit } away, and probably has
    } none left.
read-void-by-drop = { $seat } let { $card } fall under { $against }, and so probably { $seat_is ->
    [you] have
   *[other] has
    } no { $suit } left.
read-void-by-nil = A nil sheds its highest card when it can, so { $card } under { $against } suggests that { $seat_is ->
    [you] you have
   *[other] { $seat } has
    } no { $suit } left.
read-spades = { $count ->
    [0] No spade is out.
    [one] One spade is still out.
   *[other] { $count } spades are still out.
    }
read-spades-with = { $seat } must hold { $count ->
    [one] the one spade still out.
    [2] both spades still out.
   *[other] all { $count } spades still out.
    }
read-long-spades = { $seat_is ->
    [you] You bid { $count } and have taken { $taken }, so you are
   *[other] { $seat } bid { $count } and has taken { $taken }, so is
    } probably longest in spades.
read-holds = { $seat } must hold { $card }, since the others have shown out.
read-holds-by-bid = { $seat } bid { $count }, and probably { $seat_is ->
    [you] hold
   *[other] holds
    } { $card }.
read-holds-by-duck = { $other } let a trick in this suit go, so { $seat_is ->
    [you] you probably hold
   *[other] { $seat } probably holds
    } { $card }.
read-went-over = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil went over { $card } earlier, so probably has nothing lower.
read-no-cover = { $seat_is ->
    [you] You have
   *[other] { $seat } has
    } neither { $suit } nor spades.

## Where little hangs on it

why-only-card = No other card is allowed.
why-equal-cards = { $cards } are equals: nothing that still matters lies between them.
why-equal-after = Once the cards of this trick are gone, nothing lies between { $cards }, so it makes no difference which is kept.
why-only-bid = The rules allow no other bid.
why-little = Little is likely to hang on it.
why-level = Here { $foil } would do about as well.
why-unsettled = No rule of thumb picks out one card here.
why-no-winner-to-lead = With no side winner to cash, the lead has to be given up one way or another.
why-lead-a-loser = This card was unlikely to win a trick anyway, so leading it gives up little.
why-lead-to-drive = Barring a ruff, this lead wins or draws out a higher card, which brings the rest of the { $suit } nearer to winning.
why-close-call = The gain here is a small one.
why-trick-in-hand = The contract would probably come home either way, but a trick in hand is the simple way to it.
why-more-usual = It may be no better here, but the more usual card is { $better }.
why-may-be-better = It isn't certain, but { $better } looks better.
why-same-score = The order no longer matters: whichever card goes first, the round should score the same.
why-out-of-trumps = With { $count ->
    [one] a spade
   *[other] { $count } spades
    } out and none in this hand, these cards shouldn't win another trick, so any can go. Counting trumps tells you when a choice is free.
why-same-for-hand = The order hardly matters now: whichever goes first, { $count ->
    [0] each of these cards should be beaten, ruffed or thrown away, and none should win a trick.
    [one] this hand should take just one more trick.
   *[other] this hand should take { $count } more tricks.
    }
why-only-trumps-win = { $count ->
    [one] One spade here wins whenever it is played
   *[other] { $count } of these spades win whenever they are played
    }, and nothing else in the hand should, so the order hardly matters.
why-game-is-won = Whatever is played, this round should win the game, so the card hardly matters.
why-game-is-lost = Whatever is played, this round should lose the game, so the card hardly matters.
why-only-bags = The contracts are settled and no nil is alive, so only bags are left, and this hardly changes them.
why-both-safe = Both contracts look safe whatever is played here, so little hangs on it.

## Playing a nil

why-nil-leads-low = A nil on lead wants to be overtaken, and { $count ->
    [0] nothing out is lower than this.
    [one] only one card out is lower than this.
   *[other] only { $count } cards out are lower.
    }
why-nil-leads-short = Leading from the short suit soon empties it, and later rounds of { $suit } then let the nil throw its dangers.
why-nil-leads-middle = With { $count } higher cards out, a middling one should be beaten now, and the lowest are kept for harder tricks.
why-nil-hopes = Nothing stays under, so the lowest card leaves the most room for a later player to go over it.
why-nil-is-caught = Every card that may be played beats { $against }, so the nil is lost, and this hand plays for its side from now on.
why-nil-trusts = Partner is still to play and can probably cover, so this is a moment to be rid of a higher card and keep { $foil }.
why-nil-sheds = A higher card goes safely under { $against } now, and { $foil } is kept for a harder trick.
why-nil-underruffs = A spade is the card that a nil can most easily be made to win with, so this one goes while { $against } covers it.
why-nil-discards = A discard is a chance to be rid of a danger. With { $count ->
    [one] a lower card
   *[other] { $count } lower cards
    } out, this one could be made to win later, more easily than { $foil }.
why-nil-unguarded = This card is a greater danger than { $foil }: it has fewer low ones to hide behind, and a discard gets rid of it.
why-nil-voids = This discard shortens { $suit }. Once they are gone, each lead of them lets the nil throw a danger.
why-nil-ducks = This stays under { $against }, where { $foil } would go over it.
why-nil-never-ruffs = A nil that can't follow suit needn't ruff: a discard is sure to lose, where { $foil } could win.

## Covering a nil

why-cover-rescues = Going over it takes the trick away from the nil.
why-cover-ahead = The higher the trick is raised now, the more of the nil's cards fit under it.
why-cover-ruffs = After a ruff, the nil can safely play its highest card of the suit.
why-cover-by-lead = The higher the lead, the more of the nil's cards fit under it, and the higher the one that it can shed.
why-cover-keeps-lead = Nothing out in its suit beats this, so it covers the nil and should keep the lead. With { $foil }, an opponent could win and lead low at it.
why-cover-spades = A nil can't safely throw spades away, so a high spade lead lets it shed one underneath.
why-cover-by-void = A lead that the nil can't follow is safe for it, and lets it throw a danger.
why-cover-takes-lead = The nil needs no cover in this trick, but winning it keeps the opponents from leading low at the nil next.
why-cover-keeps = Cover isn't to be wasted: { $foil } is kept for a trick in which the nil needs it more.
why-cover-cheaply = The lower card does as much for the nil in this trick, and { $foil } is kept to cover with later.
why-cover-waits = So cover would be wasted here, and { $foil } is kept for a trick in which the nil needs it.
why-cover-keeps-spades = This keeps { $foil }, for covering a spade that the nil has to play.
why-cover-keeps-ruff = This keeps { $foil }, for a ruff if the nil is ever left winning a trick.
why-cover-voids = Running out of { $suit } makes it possible to ruff, if the nil is ever left winning there.

## Sinking a nil

why-leave-nil = Staying under leaves it there, and { $foil } would rescue it.
why-cover-is-to-come = Its partner is still to play, and would probably cover it after { $foil }, so ducking gains little, and this card has a chance of the trick.
why-cover-would-ruff = Leading { $foil } would let the nil's partner ruff, which shelters the nil whatever it holds.
why-nil-stuck = Every card in this hand stays under it, which is just what is wanted: the trick is left with the nil.
why-stay-under = The lower the trick stays, the harder it is to get under: { $foil } would give the nil room.
why-lead-low = A low lead leaves the nil little to hide under: { $count ->
    [0] no lower card is out.
    [one] just one lower card is out.
   *[other] { $count } lower cards are out.
    }
why-lead-untried = The nil has played no { $suit } yet, so any high cards that it has there are still in its hand.
why-lead-middle = A middling lead uses up one of the nil's low cards, and keeps the lowest here for when those have gone.
why-try-this-suit = It isn't a low card, but if the nil is short in { $suit } and has only higher ones, it must go over it.
why-likelier-suit = By what it has played so far, the nil is likelier to be left with only higher { $suit } than to be stuck over { $foil }.
why-lead-lower = Nothing out in its suit beats { $foil }, so it can't catch the nil, which would shed a high card underneath.
why-lead-beneath = If the nil has { $missing }, it can drop it safely under { $foil }, but may have to play it over this card.
why-weak-suit = That makes { $suit } the nil's weak suit, and the one to go back to.
why-lead-past-cover = In this suit the nil has no cover, and must get under by itself.
why-strip-trumps = Leading spades takes away the trumps with which the nil's partner could rescue it.
why-no-free-discard = Leading { $foil } would let the nil throw a danger for free.
why-no-shelter = A ruff with { $foil } would let the nil throw a spade safely underneath.
why-win-to-attack = The point of winning this trick is the next lead: a card that the nil may have to beat, such as { $kept }.
why-lead-for-attack = This card gives the side a better chance of the next lead than { $foil } does, and a nil is caught by whoever chooses the suit.
why-keep-low = Low cards are what catch a nil, and { $foil } is worth keeping for that.
why-dump-high = This card is too high to catch a nil with, so it goes now, and { $foil } is kept for that.
why-unblock = With nothing lower in { $suit }, this hand would have to play high there, and so shelter the nil. Throwing the card away unblocks the suit.
why-dump-idle = So this card can't trouble the nil. It goes, and { $foil } stays, in a suit that the nil may still have to follow.

## Winning tricks

why-win-last = No opponent is left to play, so beating { $against } wins the trick for certain, and { $foil } would give it away.
why-win-with-master = Nothing still out in its suit beats it, and { $foil } might give the trick away.
why-capture = A top card is best spent on capturing an honour: this one beats { $against }, which { $foil } would leave winning.
why-capture-and-promote = This captures { $against }, which { $foil } would leave winning, and makes { $kept } the best of the suit.
why-win-before-ruffs = Nothing out in { $suit } beats it, and with only { $count } out, it is likely to be ruffed if it waits for the next round.
why-third-high = Third hand plays high: with { $foil }, the last player could take the trick cheaply.
why-try-to-win = With { $count ->
    [one] just one higher card
   *[other] { $count } higher cards
    } out, this has a better chance of the trick than { $foil }.
why-cover-from-a-run = With { $kept } just as strong, going up costs nothing: this card wins, or drives out a higher one and brings the other nearer to winning.
why-force-out = Going higher than { $foil } either wins the trick for the side, or costs the opponents a better card.
why-short-honour = With { $count } higher cards out and too few low ones to guard it, this card can't wait for them to go. So it tries for the trick now, or at least costs one of them.
why-cover-for-free = This beats { $against } and { $foil } does not. Once that card is gone the two are equals, so going higher costs nothing.
why-take-the-lead = Overtaking partner gains the lead, in time to cash { $kept }.
why-win-cheaply = This beats { $against } as surely as { $foil }, which is kept for another trick.
why-try-cheaply = Beating { $against } cheaply may be enough, and keeps { $foil } for a trick of its own.
why-raise-cheaply = Partner's card may not hold, but a little more may be enough, and { $foil } is kept for a trick of its own.
why-over-partner = Going over partner's card adds nothing to this trick, so it is no place to spend { $foil }.
why-finesse = It is a finesse: barring a ruff, this wins unless { $missing } sits behind it, and { $kept } is then still to come.
why-trump-finesse = It is a finesse: this wins unless { $missing } sits behind it, and { $kept } is then still to come.
why-second-low = Partner plays last and may win this, so second hand can go low, and save { $foil } for another trick.
why-partner-has-it = Going over a partner would spend { $foil } on a trick that is the side's already.
why-partners-may-do = Partner's card is high enough to win or to draw out a higher one, so { $foil } is kept for a trick of its own.
why-partners-is-as-good = Whatever beats partner's card would beat { $foil } too, so going over it adds nothing, and that card is kept for a trick of its own.
why-no-need-to-ruff = { $how ->
    [always] Ruffing a partner's trick would waste { $foil }, which may win another.
   *[often] Partner may win this anyway, so { $foil } is kept to win another trick.
    }
why-leave-to-partner = Partner is still to play and may win this, so { $foil } is saved for another trick.
why-cannot-win = No card that may be played beats { $against }, so a low one goes, and { $foil } is kept for a trick that it might win.
why-keep-higher = No card that may be played beats { $against }, and the habit then is to play the lowest, rather than { $foil }.
why-promote = A lower card goes under { $against }, after which nothing still out in the suit beats { $foil }.
why-low-anyway = Of two cards that stay under { $against }, the lower may as well go, which keeps { $foil } for later.
why-under-partner = Partner is winning with { $against }, so a lower card goes, and { $foil } is kept for later.
why-hold-master = Holding back { $foil }, a winner in its suit, saves it for a later trick that it is needed for.
why-hold-honour = With a higher card still out, { $foil } could be lost now. Kept back, it may win later.
why-would-be-ruffed = So { $foil } would likely be ruffed, and is better kept.
why-keep-master = The discard is a card that others can beat, so that { $foil }, a winner in its suit, is kept.
why-throw-a-loser = With { $count } higher cards out, this one has less hope of a trick than { $foil }.
why-keep-a-guard = This keeps { $foil } as a guard: without low cards to give, { $kept } would fall under a higher one.

## Trumps

why-ruff = With none of the suit led, a trump beats { $against }. A discard, such as { $foil }, { $how ->
    [always] would
   *[often] could
    } let the trick go.
why-overruff = A higher trump takes the trick back from { $against }, which { $foil } would not.
why-only-trumps = With only spades left, partner's trick has to be ruffed, so a low one goes and { $foil } is kept.
why-ruff-cheaply = A lower trump is enough to beat { $against }, and { $foil } is kept to win a trick of its own.
why-ruff-low = With an overruff possible, the cheaper trump is the one to risk: beating it still costs them a higher one, and { $foil } is kept.
why-ruff-low-first = With no higher trump out, { $foil } wins whenever it is played. A smaller one has its best chance now, as a ruff.
why-ruff-partners = Partner's card could still be beaten, so a ruff makes surer of the trick than { $foil } would.
why-ruff-higher = A higher ruff makes an overruff dearer: { $foil } could be beaten with a smaller trump.
why-ruff-high = So the ruff must be high: { $foil } could be overruffed.
why-would-be-overruffed = So a ruff with { $foil } could just be overruffed, and the trump is better kept.
why-ruff-to-force = A ruff is still worth it: it wins the trick, or else draws out a higher trump. A discard lets the trick go for nothing.
why-save-the-trump = Ruffing gains little here: { $foil } is worth more kept for a later trick.
why-trump-can-wait = With no higher trump out, { $foil } wins whenever it is played, so a loser can go first.
why-no-underruff = An underruff would only waste { $foil }, so another suit is thrown.
why-make-a-void = It leaves { $count ->
    [0] no { $suit }, so the next lead of them can be ruffed.
    [one] one card in { $suit }, a step nearer to ruffing them.
   *[other] few { $suit }.
    }
why-run-trumps = The opponents have none, so this trump wins, keeps the lead and makes them discard.
why-draw-trumps = None of them beats this one, and each trump that it draws is one that can't ruff.
why-top-trump-first = None of them beats this one, and it may fell a trump that would have beaten { $foil }.
why-low-trump-first = A low trump goes first, since { $foil } wins whenever it is played. Kept back, it sits over their honours, and lets any that partner has make a trick of their own.
why-draw-for = Drawing trumps first, with a sure winner, makes it less likely that { $kept } is ruffed.
why-thin-trumps = A spade lead can draw two of the opponents' at once. Left alone, each of theirs can win a trick by ruffing.
why-pull-a-trump = If an opponent has any, a spade lead draws one out before it can ruff.
why-trumps-to-partner = When partner has the length, a spade lead helps: it draws the opponents' trumps, and leaves partner's to win the rest.
why-keep-trumps = Leading { $foil } would spend a trump that does better ruffing, or waiting for others to lead spades.
why-keep-top-trumps = There is no hurry to lead { $foil }: a top trump wins whenever it is played, and kept, it can ruff or win back the lead.
why-avoid-a-ruff = Leading { $foil } would let them win with a small trump, or throw a loser.
why-ruff-and-discard = Nobody else has any { $suit }, so leading { $foil } would let one opponent ruff while the other throws a loser.
why-force-a-trump = Leading that suit gives up only a loser, and may cost them a trump.
why-make-them-ruff = Going higher makes that opponent spend a trump to win this, or else lose it.

## Leads

why-cash = Nothing still out in { $suit } beats it, and the longer it waits, the likelier it is to be ruffed.
why-cash-and-void = This winner is the only card in { $suit }, so once it is cashed, the next lead of them can be ruffed.
why-cash-anyway = This card is the best left in its suit, so it wins, or costs them a trump.
why-run-winners = Nothing still out in its suit beats it, and no opponent is going to ruff it.
why-lead-to-ruff = Leading that suit gives partner the chance of a ruff.
why-cash-for-a-ruff = Partner can throw a loser on this winner, and may then ruff a later round of the suit.
why-lead-to-overruff = The next opponent may ruff this suit, but partner plays after, and can overruff.
why-lead-to-partner = Leading that suit lets partner win with it.
why-lead-from-a-run = A lead from touching cards gives little away: if a higher card takes this one, { $kept } is a step nearer to winning.
why-knock-out = This drives out { $missing }, after which { $kept } is the best of the suit.
why-long-suit = Each round of { $suit } brings the long suit nearer to being good, and { $kept } is the way back in to cash it.
why-lead-long = So many { $suit } can't all win, so leading them costs little: it drives out the higher ones, or makes someone spend a trump.
why-keep-tenace = With { $missing } still out, { $kept } does best if someone else leads { $suit }, so that suit is best left alone.
why-throw-in = Leading { $foil } would open up { $suit }. This throws an opponent in, who may then have to lead them and give { $kept } a trick.
why-lead-under = Led now, { $foil } could fall to a higher card. Leading a low one leaves it a chance of a later round.
why-safe-lead = With no likely winner in { $suit } to expose, this lead gives little away, and the better cards wait for their own tricks.
why-lone-loser = Leading the only card in { $suit } opens up no other suit, and leaves this hand ready to ruff there.
why-wait = With no side winner to cash, the lead is a card that was unlikely to win anyway.

## Bags

why-duck = Staying under { $against } lets this trick go, where { $foil } could win it.
why-no-ruff = Nobody has to ruff: a discard lets this trick go, where { $foil } could win it.
why-top-trump-later = A smaller card goes now, since { $foil }, the top trump, takes a trick whenever it is played. Kept back, it may fall on one that the side would have won anyway.
why-unload = This card loses harmlessly now. Kept, it is likelier than { $foil } to win an unwanted trick.
why-shed-spade = A spade that can lose now should go before { $foil }: kept to the end, it may have to win.
why-win-if-must = The lower card is easier than { $foil } for someone to overtake.
why-double-up = The side should win this trick anyway, so a card that could win another goes on it, and { $foil } is kept for losing one.
why-win-high = If this trick is to be won, it should use up the card that is likelier to win an unwanted one later. That keeps { $foil } for losing one.
why-win-to-exit = Ducking with { $foil } would leave a winner in hand. Winning now gives the lead, to get out with a loser such as { $kept }.
why-ruff-to-unload = This trump is likely to win a trick sooner or later. Spent on one that may fall to the side anyway, it can't win another.
why-exit = With { $count ->
    [one] a higher card
   *[other] { $count } higher cards
    } out, this lead is likelier than { $foil } to lose the trick.
why-exit-to-ruff = Leading that suit offers them a ruff, which loses a trick and the lead with it.
why-exit-to-few = With only { $count } out in { $suit }, an opponent may ruff this. It goes while they still have trumps, rather than win a bag later.
why-lead-high-loser = It can still be beaten now. Once the higher { $count ->
    [one] card is
   *[other] cards are
    } gone, it could win an unwanted trick.
why-lead-high-spade = This spade goes while { $count ->
    [one] a higher one is
   *[other] higher ones are
    } still out to beat it. Later it may have to win.
why-spend-trumps = A trump led now can still lose to a higher one. Kept to the end, it may have to win.
why-cash-then-exit = It is hard to lose this card. Cashing it now keeps { $foil } for getting off lead.

## What another card gives up

why-risks-nil = With { $foil }, the nil { $how ->
    [always] wins
   *[often] is likelier to win
    } this very trick.
why-leads-into-nil = With { $count ->
    [0] no lower card
   *[other] only one lower card
    } out in its suit, { $foil } could leave the nil with nothing to put under it.
why-frees-nil = With { $foil }, the nil { $how ->
    [always] escapes
   *[often] is likelier to escape
    } in this trick.
why-lets-shed = Under { $foil }, the nil could shed a higher card in safety.
why-risks-trick = Playing { $foil } doesn't even try for this trick, which the opponents are then likelier to win.
why-risks-beaten = With { $count ->
    [one] a higher card
   *[other] { $count } higher cards
    } out against it, { $foil } is likelier to lose this trick.
why-risks-ruff = With { $count ->
    [0] no { $suit }
   *[other] only { $count } in { $suit }
    } out, { $foil } is likelier to be ruffed.
why-takes-a-bag = With { $foil }, the side { $how ->
    [always] wins this trick, and
   *[often] is likelier to win this trick, and
    } one that it can do without only becomes a bag.
why-loses-the-lead = With { $foil }, an opponent is likelier to win the trick, and then lead low at the nil.
why-keep-the-higher = Playing { $foil } would spend a higher card that can do more later.
why-loses-anyway = Playing { $foil } would not win this trick either. A lower one goes, and it waits for those above it to be played.
why-wait-for-higher = With { $count ->
    [one] a higher card
   *[other] { $count } higher cards
    } still out, { $foil } would probably be wasted now. A lower one goes, and it waits for those above it to be played.
why-keep-the-lower = The higher card goes now, which keeps { $foil } for losing a later trick.
why-keep-the-bait = The higher card goes now, which keeps { $foil } to lead at the nil later, or to stay under it.
why-on-balance = No rule of thumb says why, but it works out better than { $foil }.


## What becomes of a card or a suit, where no rule of thumb explains a gap

why-fate-ruff = This way a spade from this hand gets to ruff more often than after { $foil }.
why-fate-partner-ruffs = This leaves partner more chances to ruff than { $foil } does.
why-fate-they-ruff = After { $foil }, the opponents get to ruff more often.
why-fate-card-wins = This card has its best chance of a trick now. If { $foil } goes first, it wins less often.
why-fate-foil-wins = Played now, { $foil } is too often wasted. Kept back, it has a better chance of a trick.
why-fate-guard-wins = Playing { $foil } would weaken its suit: with it still in hand, { $kept } gets its trick more often.
why-fate-other-wins = The trick at stake is a later one: { $kept } goes on to win more often this way than after { $foil }.
why-fate-card-loses = This card is the danger, and now is the best time to lose it. If { $foil } goes first, it is more often left to win.
why-fate-foil-loses = Played now, { $foil } too often takes the trick. Later, there is a better chance that it loses.
why-fate-guard-loses = Keeping { $foil } leaves a low card to duck with. Without it, { $kept } is more often made to win.
why-fate-other-loses = The danger is { $kept }, which is left to win more often after { $foil }.
why-fate-partners-suit = Partner is likely to have something in { $suit }, and wins more with it when this hand leads them than after { $foil }.
why-fate-spares-partner = Leading { $foil } would often cost partner a trick in { $suit }: partner's cards there do better if the suit is left alone.
why-fate-partner-wins = The gain is in partner's hand, which takes more tricks in { $suit } this way than after { $foil }.
why-fate-partner-loses = It is partner who would take the extra tricks, in { $suit }, and that happens more often after { $foil }.
why-fate-nil-ours = What is at stake is the nil's { $suit }: it is caught there more often after { $foil }.
why-fate-nil-theirs = The place to catch the nil is in { $suit }, and that comes off less often after { $foil }.
why-fate-too-soon = The nil is likeliest to be caught in { $suit }, but it is too soon for { $foil }: that card does more once the nil has less cover and fewer low cards.
why-fate-too-high = The nil is likeliest to be caught in { $suit }, and leading { $foil } would let it shed its highest there. So this lead leaves that suit for later.

## The stake, with its sum

cause-nil = One trick turns { $seat_is ->
    [you] your
   *[other] { $seat }'s
    } +{ $points } into −{ $points }.
cause-contract = { $whose ->
    [ours] Your side
   *[theirs] Their side
    } needs { $count } of the last { $left } tricks.
cause-all = { $whose ->
    [ours] Your side
   *[theirs] Their side
    } needs { $count ->
    [one] the last trick.
    [2] both of the last two tricks.
   *[other] all { $count } of the last tricks.
    }
cause-set = { $whose ->
    [ours] They need { $count } of the last { $left } tricks, so { $more } more for your side sets them.
   *[theirs] Your side needs { $count } of the last { $left } tricks, so { $more } more for them sets you.
    }
cause-set-too = { $whose ->
    [ours] Your side needs { $own } more for its contract, and { $extra } beyond that would set them.
   *[theirs] They need { $own } more for their contract, and { $extra } beyond that would set you.
    }
cause-set-either = { $whose ->
    [ours] Your side needs { $own } of the last { $left } tricks and they need { $count }
   *[theirs] They need { $own } of the last { $left } tricks and your side needs { $count }
    }, so one side must be set.
cause-set-by-one = { $whose ->
    [ours] They need every trick left, so one more for your side sets them.
   *[theirs] Your side needs every trick left, so one more for them sets you.
    }
aside-must-set = { $whose ->
    [ours] They reach { $total } by making { $count }, so your side needs
   *[theirs] Your side reaches { $total } by making { $count }, so they need
    } every trick that might bring a set.
aside-nil = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil has much the same chance either way.
aside-nil-too = As to { $seat_is ->
    [you] your
   *[other] { $seat }'s
    } nil, this does better than { $foil } too.
aside-nil-no-worse = It adds little risk to { $seat_is ->
    [you] your
   *[other] { $seat }'s
    } nil.
aside-nil-waits = That outweighs what { $foil } would do about { $seat_is ->
    [you] your
   *[other] { $seat }'s
    } nil.
aside-contract-waits = That is worth some risk to the contract, which { $foil } makes more often.
aside-bags-owed = It may bring the bag penalty, but with { $count } already, most of that { $cost } would be paid sooner or later.
aside-bags-wait = Even with { $count } { $count ->
    [one] bag
   *[other] bags
    }, tricks come first here.
aside-sure = { $whose ->
    [ours] Your side needs
   *[theirs] They need
    } just { $count } more, and the spades in this hand are sure of that.
aside-likely = { $whose ->
    [ours] Your side still needs { $count } of the last { $left } tricks, and gets
   *[theirs] They still need { $count } of the last { $left } tricks, and get
    } there { $percent ->
    [100] in all the deals tried
   *[other] { $percent }% of the time
    } this way.
aside-partner = { $whose ->
    [ours] Your side needs
   *[theirs] They need
    } { $count } more, which partner's bid still promises: this way, the contract is made { $percent ->
    [100] in all the deals tried
   *[other] { $percent }% of the time
    }.
aside-lost = { $whose ->
    [ours] Your side's contract is already lost, so its
   *[theirs] Their contract is already lost, so their
    } tricks score nothing.
aside-only-points = The game is all but decided, so this is only for the points.
aside-all-but-lost = { $whose ->
    [ours] Your side's
   *[theirs] Their
    } contract is all but lost, whatever is played.
aside-set-forgone = A set comes off { $percent }% of the time, and { $rival_percent }% with { $foil }, but that way brings more bags.
aside-no-set = { $whose ->
    [ours] They are
   *[theirs] Your side is
    } unlikely to be set either way.
aside-only-a-set = With the contract already made, a trick is worth having only for the chance of a set.
aside-set-same = The chance of a set is no worse this way.
aside-bag-them = { $whose ->
    [ours] The aim is to leave them more tricks than they bid.
   *[theirs] The aim is to leave your side more tricks than it bid.
    }
cause-last-bag = One more trick would { $limit ->
    [10] be { $whose ->
        [ours] your
       *[theirs] their
        } tenth bag
   *[other] make { $limit } bags for { $whose ->
        [ours] your side
       *[theirs] them
        }
    }, and cost { $cost }.
cause-bags-near = { $whose ->
    [ours] Your side has
   *[theirs] They have
    } { $count } { $count ->
    [one] bag
   *[other] bags
    }, and { $limit ->
    [10] the tenth costs
   *[other] { $limit } cost
    } { $cost }.
cause-bags-made = { $whose ->
    [ours] Your side needs no more tricks, so each one that it takes
   *[theirs] They need no more tricks, so each one that they take
    } is a bag.
cause-bags-spare = Each trick beyond { $whose ->
    [ours] your
   *[theirs] their
    } contract is a bag, and { $limit } bags cost { $cost }.
cause-game = { $whose ->
    [ours] At { $ours } to { $theirs }
   *[theirs] At { $ours } to { $theirs } for them
    }, this round can end the game.
odds-contract = The contract is made { $percent }% of the time, and { $rival_percent }% with { $foil }.
odds-set = The set comes off { $percent }% of the time, and { $rival_percent }% with { $foil }.
odds-nil = The nil is made { $percent ->
    [100] in all the deals tried, and in { $rival_percent ->
        [0] none
       *[other] { $rival_percent }%
        } of them
   *[other] { $percent }% of the time, and { $rival_percent }%
    } with { $foil }.
odds-sunk = The nil fails { $percent }% of the time, and { $rival_percent }% with { $foil }.
odds-game = The game is won { $percent }% of the time, and { $rival_percent }% with { $foil }.
