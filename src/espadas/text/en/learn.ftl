learn = Learn
    .from-home = Learn to play
    .with-the-coach = With the coach
    .back = Back to Learn
lessons = Lessons
lesson-done = done
lesson-again = Start this lesson again
lesson-next = Next lesson
lesson-play = Play a game
lesson-reply-equal = Well spotted: that is just as good. The lesson goes on with { $move }.
lesson-reply-better = Well spotted: the coach prefers that too. The lesson follows a real round, and goes on with { $move }.
lesson-owns-up = That is how this round was played, though the coach prefers { $better }. { $rule }
lesson-reply-other = That is allowed, but this lesson goes another way. { $instead }.

## Practice

practice = Practice
    .about = Your own mistakes come back as puzzles.
    .how = Each mistake from your games comes back as a puzzle, until you have solved it three times in a row on different days.
    .none = { $count ->
    [0] There is nothing to practise yet. Play a few rounds, and look again.
    [one] Nothing is due now. 1 puzzle will come back later.
   *[other] Nothing is due now. { $count } puzzles will come back later.
     }
    .due = { $count ->
    [one] Practice: 1 puzzle
   *[other] Practice: { $count } puzzles
     }
    .bid = You have held this hand before, and there was a better bid. What is it?
    .card = You have been here before, and there was a better card. Which one?
    .solved = That's it.
    .missed = Not this time.
drill = Drill one idea
    .about = Fresh deals, on which that idea decides.
    .finding = Dealing until one fits…
    .ask = Which card?
    .ask-bid = What do you bid?
    .tally = { $name }: { $count } of { $total }
drill-bidding = Bidding
drill-making = Making the contract
drill-nil = Playing a nil
drill-covering = Covering a nil
drill-sinking = Sinking a nil
drill-setting = Setting them
drill-tenth-bag = The tenth bag
grading = { $count ->
    [one] Grading 1 more round…
   *[other] Grading { $count } more rounds…
}

## Statistics

statistics = Rating and statistics
    .about = How good you are, and how your bids, nils and bags are coming along.
    .how = Each line follows the average of your latest 20 rounds, or 10 games or nils. Deals that you played again don't count.
    .none = Nothing to show yet.
    .trend = From { $from } to { $to }
in-rounds = { $count ->
    [one] in 1 round
   *[other] in { $count } rounds
}
stat-games = Games won
    .of = { $count ->
    [one] of 1 game
   *[other] of { $count } games
     }
stat-contracts = Contracts made
    .of = { in-rounds }
stat-bids = Your bid, and your tricks
    .of = on average, { in-rounds }
    .bid = bid
    .taken = taken
stat-nils = Nils made
    .of = { $count ->
    [one] of 1 nil
   *[other] of { $count } nils
     }
stat-bags = Bags a round
    .of = on average, counting any partner's, { in-rounds }
stat-lost = Winning chance lost a round
    .of = by your own moves, { in-rounds } that the coach graded

## The rating

rating = Your rating
    .none = Play two rounds without hints, and it will start to show. It needs about 20.
    .unit = points a round against Master, over { $count } rounds
    .how = Each of your choices is set against Master's, with only what you knew, so good cards don't raise it.
    .trend = Lately, 20 rounds at a time
    .working = Rating
rating-like = You play at about the level of { $above }
rating-between = You play between { $below } and { $above }
rating-too-soon = It is too soon to place you among the bots
rating-under = You are on your way to { $above }
rating-needs = { $count ->
    [one] That is still rough: it needs 1 more round.
   *[other] That is still rough: it needs about { $count } more rounds.
}
rating-left-out = { $count ->
    [one] 1 move with a hint, a warning or an undo is left out.
   *[other] { $count } moves with a hint, a warning or an undo are left out.
}
rating-part =
    .bidding = Bidding
    .contracts = Making and setting contracts
    .nils = Playing for and against nils
    .bags = Bags
rating-costliest = What costs you most: { $idea }.
    .drill = Drill it
nothing-to-rate = a rating needs at least two finished rounds, card by card, with choices that had no help.
