## Headings

heading-bids = The bids.
heading-plans = The plans.
heading-trick = Trick { $number }.
heading-turn = Trick { $number } was the turning point.
heading-tricks = Tricks { $number } { $count ->
    [2] and
   *[other] to
    } { $last }.
heading-count = Your count.
heading-score = The score.
heading-lesson = To take away.

## The verdict

verdict-won = You won the round, { $ours } to { $theirs }.
verdict-lost = You lost the round, { $ours } to { $theirs }.
verdict-level = The round was level, { $ours } to { $theirs }.
verdict-game = The game went to { $whose ->
    [ours] your side.
   *[theirs] them.
    }
verdict-both-made = Both sides made their contracts.
verdict-set = { $whose ->
    [ours] Your
   *[theirs] Their
    } contract of { $count } was set.
verdict-bags = { $whose ->
    [ours] Your side
   *[theirs] They
    } paid the bag penalty.
verdict-nil-made = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil came home.
verdict-nil-sunk = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil was sunk.
verdict-faultless = The coach faults none of your moves.
verdict-slips = You made { $count ->
    [one] one small slip.
   *[other] { $count } small slips.
    }
verdict-mistakes = { $count ->
    [one] Your one real mistake was
   *[other] You made { $count } real mistakes, and the worst was
    } { $foil }{ $number ->
    [0] .
   *[other] , on trick { $number }.
    }
story-stops = The record stops before the round's end.

## The bids, and the reader's choices

story-mistake =
    .none = { $seat } went wrong here: { $better } was better than { $card }.
    .own-nil = { $seat } went wrong here: for the nil, { $better } was better than { $card }.
    .partner-nil = { $seat } went wrong here: for the nil, { $better } was better than { $card }.
    .their-nil = { $seat } went wrong here: against the nil, { $better } was better than { $card }.
    .contract = { $seat } went wrong here: for the contract, { $better } was better than { $card }.
    .set = { $seat } went wrong here: to play for a set, { $better } was better than { $card }.
    .bags = { $seat } went wrong here: for the bags, { $better } was better than { $card }.
    .game = { $seat } went wrong here: with the game at stake, { $better } was better than { $card }.
story-bids = The bidding went: { $calls }.
story-maybe-better = It is close, but { $better } may have been better.
story-contracts = Your side needed { $ours }, and theirs { $theirs }.
story-nil = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil would win or lose { $points } on its own.
story-nils = Each nil would win or lose { $points } on its own.
story-you-took = You bid { $bid } and took { $count }.
story-partner-took = { $seat } bid { $bid } and took { $count }.
story-count-thrown = You counted on { $cards }, but threw it away on trick { $number }.
story-count-ruffed = You counted on { $cards }, but it was ruffed on trick { $number }.
story-count-beaten = You counted on { $cards }, but it fell to { $against } on trick { $number }.
story-maybes-won = { $cards }, { $length ->
    [one] only a maybe,
   *[other] only maybes,
    } came in.
story-bid-cost = With the same tricks, { $better } would have scored { $points } in place of { $total }.
story-new-plan = The plan from here:
story-serious = Choosing { $foil } was a real mistake.
    .named = It was a real mistake.
story-again = The idea is the same as before.
story-well-played = You did well to play { $card }.
    .named = It was the right card.
story-good-habit = Playing { $card } was sound.
    .named = It was a sound choice.
story-quiet = No one trick decided it.
story-better = { $better } was better.
    .none = { $better } was better.
    .own-nil = { $better } was better, for the sake of your nil.
    .partner-nil = { $better } was better, for your partner's nil.
    .their-nil = Against the nil, { $better } was better.
    .contract = For your contract, { $better } was better.
    .set = To set them, { $better } was better.
    .bags = For the bags, { $better } was better.
    .count = { $move } was the count to give.
    .pass = Passing { $move } was better.
    .game = With the game at stake, { $better } was better.

## Sentences made of others. `$clauses` are events, and `$phrases` what they brought about

clauses = { $clauses }.
clauses-which = { $clauses }, which { $phrases }.
upshots = That { $phrases }.
upshot-broke = broke spades
upshot-made = made { $whose ->
    [ours] your
   *[theirs] their
    } { $count }

## One trick

beat-no-spades-yet = Spades couldn't be led yet.
beat-only-spades = { $seat } had nothing left but spades.
beat-nil-intact = { $seat } had still taken nothing.
beat-contract-safe = { $whose ->
    [ours] Your contract was safe, so you
   *[theirs] Their contract was safe, so they
    } could go after the nil.
beat-shown-void = { $seat } had shown no { $suit }.
beat-few-out = In { $suit }, only { $cards } { $length ->
    [one] was
   *[other] were
    } still out.
beat-led = { $seat } led { $card }.
beat-cashed = { $seat } cashed { $card }.
beat-led-and-won = { $seat } led { $card }, which held the trick.
beat-nil-led-and-won = { $seat }, on a nil, led { $card }, and nobody went over it.
beat-won = { $seat } won with { $card }.
beat-played = { $seat } played { $card }.
beat-declined = { $seat } could have gone higher, but played { $card }.
beat-no-ruff = { $seat } could have ruffed, but threw { $card }.
beat-ruffed = { $seat } had no { $suit } left, and ruffed with { $card }.
beat-overruffed = { $seat } overruffed with { $card }.
beat-had-to-ruff = { $seat } had only spades left, and had to take partner's trick with { $card }.
beat-fell = { $seat_is ->
    [you] You
   *[other] { $seat }
    } lost { $card } here: it fell without taking a trick.
beat-rescued = { $seat } saved the nil by going over it with { $card }.
beat-let-off = { $seat } went over the nil with { $card }, which let it off.
beat-had-to-top = { $seat } could not stay under the nil, which escaped when { $card } went over it.
beat-nil-shed = { $seat_is ->
    [you] You were
   *[other] { $seat } was
    } glad to drop { $card } under { $against }, as a nil should.
beat-nil-shed-again = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil got rid of { $card }.
beat-nil-threw = { $seat } had no { $suit } and threw { $card }, one danger fewer for the nil.
beat-nil-underruffed = That ruff let { $seat } be rid of a spade, { $card }, underneath.
beat-nil-risked = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil was now winning, with { $card }.
beat-nil-had-to = { $seat } had nothing to duck with, and { $card } had to win.
beat-nil-won = { $seat } went up with { $card }, and was left with the trick.
beat-no-cover = { $seat } had nothing high enough to cover.
beat-no-cover-void = { $seat } could neither follow nor ruff.
beat-no-cover-given = { $seat } held a card that would have covered, but played { $card }.
beat-ducked = { $seat } stayed under with { $card }.
beat-threw = { $seat } had no { $suit }, and let it go with { $card }.
beat-nil-sunk = That sank the nil, a swing of { $points } points.
beat-missed-shed = On trick { $number }, { $card } could have gone safely, in place of { $foil }.
beat-set = That set { $whose ->
    [ours] you
   *[theirs] them
    }: { $whose ->
    [ours] your side
   *[theirs] they
    } needed { $count } more, with { $left ->
    [0] no trick
    [one] only one trick
   *[other] only { $left } tricks
    } left.
beat-penalty = It { $limit ->
    [10] was { $whose ->
        [ours] your
       *[theirs] their
        } tenth bag
   *[other] made { $limit } bags for { $whose ->
        [ours] you
       *[theirs] them
        }
    }, and cost { $cost }.
beat-led-to-set = This is where { $whose ->
    [ours] your
   *[theirs] their
    } contract slipped away: it still needed { $count } of the last { $left }.
beat-gained =
    .own-nil = After this trick your nil looked much safer.
    .partner-nil = After this trick your partner's nil looked much safer.
    .their-nil = After this trick their nil looked in more danger.
    .contract = After this trick your contract looked much safer.
    .set = After this trick their contract looked in more danger.
    .bags = This trick turned the odds of a bag penalty your way.
beat-lost =
    .own-nil = After this trick your nil looked in more danger.
    .partner-nil = After this trick your partner's nil looked in more danger.
    .their-nil = After this trick their nil looked much safer.
    .contract = After this trick your contract looked in more danger.
    .set = After this trick there was less hope of setting them.
    .bags = This trick turned the odds of a bag penalty against you.
beat-long-spade = Your long spade won late, as the count had promised.

## Several tricks

span-deeds = { $seat } { $phrases }
deed-won = won with { $cards }
deed-drew = drew trumps with { $cards }
deed-covered = covered the nil with { $cards }
deed-ran-out = ruffed on running out of { $suit }
deed-ruffed = { $count ->
    [one] ruffed { $suit }
    [2] ruffed twice
   *[other] ruffed { $count } times
    }
span-needs = With { $left } { $left ->
    [one] trick
   *[other] tricks
    } left, your side still needed { $ours }, and theirs { $theirs }.

## The score

score-made = { $whose ->
    [ours] Your side
   *[theirs] They
    } bid { $contract } and took { $count }, which scores { $phrases }.
score-set = { $whose ->
    [ours] Your side
   *[theirs] They
    } bid { $contract } and took only { $count }, which scores { $phrases }.
score-nil-helped = What { $seat } took, in spite of the nil, counts for the side.
score-nils = With no contract, the sum is { $phrases }.
score-sum = { $terms } = { $total }
term-contract = { $points }
term-nil = { $points } for { $seat_is ->
    [you] your
   *[other] { $seat }'s
    } nil
term-bags = { $points } for { $count ->
    [one] a bag
   *[other] bags
    }
term-overtricks = { $points } for { $count ->
    [one] an overtrick
   *[other] overtricks
    }
term-penalty = { $points } for the bag penalty
game-over = That ends the game: you { $whose ->
    [ours] win
   *[theirs] lose
    } it, { $ours } to { $theirs }.
game-stands = It now stands at { $ours } to { $theirs }, in a game to { $total }.
game-tied = A tie at the top wins nothing, so another round is played.
game-in-reach = A contract of { $count } would take { $whose ->
    [ours] you
   *[theirs] them
    } there next round.
game-both-in-reach = Either side can get there next round: you with a contract of { $ours }, and they with { $theirs }.
game-bags = { $whose ->
    [ours] You carry
   *[theirs] They carry
    } { $count } { $count ->
    [one] bag
   *[other] bags
    }, and every { $limit ->
    [10] tenth costs
   *[other] { $limit } cost
    } { $cost }.
game-bags-too = They carry { $count }.

## A whole game

whole-over = You { $whose ->
    [ours] won
   *[theirs] lost
    } the game, { $ours } to { $theirs }, in { $count } { $count ->
    [one] round
   *[other] rounds
    }.
whole-so-far = After { $count } { $count ->
    [one] round
   *[other] rounds
    } it is { $ours } to { $theirs }.
whole-round = Round { $number } took your chance of winning from { $percent }% to { $rival_percent }%.
whole-habit = The idea that you missed at most cost was “{ $idea }”: { $count ->
    [one] once
   *[other] { $count } times
    }, for about { $points } points.
whole-no-habit = The coach finds no habit of yours to mend.
