rules-title = How to play Spades

rules-aim = The idea
    .sides = Four people play, in two sides, and your partner sits opposite you.
        Before each round everyone says how many tricks they expect to take.
        A side scores by keeping its word, and the first to 500 points wins.
    .cards = All 52 cards are dealt, 13 to each player. Turns go clockwise, and so does the deal.
    .order = In every suit the ace is highest, then the king, queen, jack, 10, and so on down to the 2.

rules-tricks = Tricks
    .lead = A trick is one card from each player. Whoever sits left of the dealer leads to the first.
        The others must follow suit if they can; with none of that suit, any card will do.
        The highest card of the suit led wins, and its player leads next.
    .plain = Diamonds were led, so the king wins. The ace is a club, and counts for nothing here.
    .trumps = Spades are always trumps: any spade beats any card of another suit.
        If a trick has more than one spade, the highest wins.
    .ruff = The third player has no hearts and ruffs: the little 3 of spades beats the ace.
    .breaking = You can't lead a spade until one has been played in an earlier trick, which “breaks” spades,
        unless spades are all you have left.

rules-bidding = Bidding
    .bid = Before any card is played, each player bids once, starting left of the dealer.
        A bid is the number of tricks that you expect to take. You needn't outbid anyone.
    .contract = Your bid and your partner's add up to your side's contract, which can't pass 13.
        It doesn't matter which of you takes the tricks.
    .count = With these among your cards, 4 is a sound bid: the two top spades, one more for having five
        of them, and the ace of hearts. The king of clubs is only a maybe.

rules-scoring = Scoring
    .made = Take at least your contract, and you score 10 points for each trick bid.
    .set = Fall short, even by one, and you are set: you lose 10 points for each trick bid.
    .bags = Each trick over the contract scores 1 point, but it is also a bag.
        Bags pile up from round to round, and every tenth costs 100 points. So bid what you really expect.
    .example = With a contract of 7, taking 7 tricks scores 70; taking 9 scores 72, with two bags; taking 6 loses 70.

rules-nil = Nil
    .stake = With a very weak hand you can bid nil: a promise to take no tricks at all.
        It scores 100 if you keep it and loses 100 if you don't, whatever becomes of your partner's bid.
    .duck = On a nil, shed your high cards when it is safe: here the king goes under the ace.
        Your partner covers you by playing high.
    .failed = If a nil fails, its tricks still count for the side, towards the contract and as bags.
    .blind = Blind nil is nil bid before you look at your cards, and wins or loses 200.
        To be asked, turn on “Offer blind nil” in the settings.

rules-winning = Winning
    .target = When a round has been scored, bag penalties included, a side with 500 or more wins.
        If both have that, the higher score wins; if they are level, you play another round.

rules-table = Playing on this page
    .touch = Click a card to play it. On a touch screen, tap once to lift it and again to play it.
        If a card can't be played, tapping it tells you why.
    .keys = With a keyboard, move among the cards with ← and →, and play with Enter.
        To bid, type the number, or N for nil, and press Enter.
    .claim = Your last card plays itself. When your own cards prove that all the tricks left are yours,
        a button lets you claim them.
