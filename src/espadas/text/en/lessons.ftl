# A lesson is a record in coach/lessons and the message of the same name here. The learner is South.
# X is a card, or the seat that bids.
#   .trick-N   before trick N (0 is the bidding)     .after-X   once X is on the table
#   .ask-X     the question whose answer is X        .not-X     the reply to any other choice
#   .not-X-Y   the reply to choosing Y instead       .end       with the score

lesson-first-round = Your first round
    .about = All the rules, one card at a time.
    .trick-0 = You and Bo play against Ada and Cleo. Everyone has 13 cards, so there will be 13 tricks of four cards. First, each player bids: says how many tricks they expect to take.
    .ask-S = Spades are trumps: they beat every other suit. Count A♠, K♠, A♥, and one late trick for holding five spades. K♣ is only a maybe, so leave it out. What do you bid?
    .not-S = Count again: A♠ and K♠ make two, A♥ three, and the fifth spade four. Bid 4.
    .not-S-nil = Nil promises no tricks at all, and nothing can beat your A♠. Count your winners instead, and bid 4.
    .after-N = Partners add their bids: your 4 and Bo's 3 make a contract of 7. Take seven tricks between you and you score 70. Fall short and you lose 70.
    .after-E = Cleo bids nil: no tricks at all, for 100 won or lost, apart from Ada's contract of 4. Ada will cover her with high cards. Force one trick on Cleo, and it costs them 100.
    .ask-AH = You lead first. Spades can't be led until one has been played. Take a trick while everyone still has the suit: lead A♥.
    .after-KH = Everyone must follow the suit led, and its highest card wins. Cleo sheds her king under your ace, as a nil should: later it might have won a trick.
    .ask-2H = Whoever wins a trick leads the next. A low card puts pressure on a nil, so lead your lowest heart.
    .not-2H = The lower the lead, the harder it is for Cleo to get under it. Try 2♥.
    .after-9H = Bo has no hearts left, so he may play anything. He ruffs: even a small spade beats any heart. That breaks spades, and from now on they may be led.
    .ask-QD = Cleo is already under Bo's 6, and only Ada is left. Third to play, go high: either you win, or Ada must spend a top card.
    .not-QD = A small diamond would let Ada win cheaply. Play Q♦.
    .after-KD = It cost Ada her king. And with your queen gone, you have low diamonds left to lead at Cleo.
    .ask-5C = You play last, and Bo's queen is winning. Which club?
    .ask-3S = Bo leads Q♠, and you hold the only two higher spades. Does he need your help?
    .not-3S = Nobody else can beat his queen. Keep your better spades, and play 3♠.
    .ask-8D = Cleo has ducked again. Play your higher diamond now, and keep the lowest to lead at her later.
    .ask-KC = Ada leads A♣, and you must follow suit. This is why a king is only a maybe.
    .ask-7H = Follow with your last heart.
    .after-7H = That is Ada's fourth trick, so their contract is made. You and Bo have four too, and need three more.
    .ask-6S = Both your clubs are gone, so you may ruff. You play last: what is the cheapest way to win?
    .not-6S = You need this trick, and any spade wins it. Use the smallest, 6♠.
    .ask-AS = You need two more tricks, and you hold the two top spades. Lead the ace.
    .ask-KS = And now the other one.
    .after-4S = Seven tricks: your contract is safe. Now for Cleo's nil.
    .ask-4D = Ada has shown that she has no spades, and her A♦ and K♦ are gone. Which lead might Cleo have to win?
    .after-JD = Ada can neither follow nor ruff, Bo ducks, and Cleo's lone jack has to win. Her nil is sunk!
    .ask-9S = Your long spade takes the last trick, just as you counted.
    .end = You score 70, and 1 for the extra trick, which is called a bag. Cleo's trick counts for her side: 40, 1 bag, and −100 for the nil. The game is to 500, and every tenth bag costs 100.

lesson-counting = Counting a hand
    .about = High cards, long trumps and short suits.
    .trick-0 = Tricks come from three places: high cards, long spades, and short suits that let you ruff. Count each kind in turn, and no spade twice.
    .ask-S = Q♠ and J♠, well guarded, are worth two, and a fifth spade one. A♥ is one. Your lone club is worth a ruff. K♦, in a long suit, is only a maybe. Your bid?
    .not-S = Add them up: two high spades, one for length, the ace and one ruff. Bid 5.
    .not-S-4 = Safe, but tricks that you don't bid come in as bags. The other bids total only 7, so there is room. Bid 5.
    .not-S-6 = That counts K♦ as sure, and with five diamonds in your hand it may well be ruffed. Bid 5.
    .trick-4 = Three tricks on, your A♥ has come home and it is your lead.
    .ask-7C = You counted a ruff in clubs. What must happen before you can make it?
    .not-7C = That can wait. You can ruff clubs only once you have none, so lead 7♣.
    .trick-8 = Later. You have three tricks so far, and the maybe, K♦, was one of them.
    .ask-7S = Ada's K♣ is winning, and here is the ruff that you counted. Which spade?
    .not-7S = Your queen and jack can win tricks on their own, and a diamond wins nothing. Ruff low, with 7♠.
    .end = You took exactly five. J♠ lost and K♦ won: tricks seldom arrive just as counted, but the errors tend to cancel out.

lesson-nil = Bidding and playing nil
    .about = When to go for no tricks, and how to get there.
    .trick-0 = A nil wins 100 if you take no trick, and loses 100 if you take any. It needs few, small spades, and low cards under any high ones.
    .ask-S = Three small spades. Q♥ hides behind five lower hearts. The danger is K♦, but you will soon be out of clubs, and can throw it away. Your bid?
    .not-S = This hand might scrape a trick or two, for 10 or 20 points. Taking none is worth 100. Bid nil.
    .trick-4 = Three tricks have gone safely by, and so has your only club. Bo leads high to protect you.
    .ask-9D = Bo's Q♦ is winning. Two of your diamonds go under it. Which do you play?
    .not-9D-3D = That is safe now, but you may need the 3 next time. Always shed the highest card that still loses: 9♦.
    .not-9D-KD = The king would go over the queen, and only the ace could save you. Play the highest card that still loses: 9♦.
    .ask-3D = Diamonds again, and Cleo's jack is winning.
    .not-3D = With the ace gone, your king is the best diamond. Duck with 3♦.
    .ask-KD = Clubs are led, and you have none, so you may throw anything. Which card is the biggest threat to your nil?
    .not-KD = A spade would ruff, and your hearts can wait. K♦ is now alone, and the best of its suit. Throw it while you can.
    .end = The nil came home. Duck with the highest card that loses, and when you can't follow suit, throw your biggest danger first.

lesson-covering = Covering a nil
    .about = Your partner wants no tricks: play high for them.
    .trick-2 = Bo has bid nil, and you have bid 6. His nil is worth more than your contract, so your first job is to keep a card above his in every trick.
    .ask-QC = Cleo leads a low club, hoping to catch Bo, who plays last. Second hand usually plays low. And now?
    .not-QC = If Ada plays low too, Bo will have to get under a 4. Give him room with Q♣.
    .after-JC = Your queen lost, but it did its job: under a high card, Bo was able to shed his jack.
    .trick-6 = Later. You have no hearts left, and Ada keeps leading them.
    .ask-4S = Bo had to play A♥, and he is winning! What can you do?
    .not-4S = Only a spade can take this trick from him, and the smallest will do. Ruff with 4♠.
    .ask-JS = Your lead. Bo may hold some middling spades. How can you help him be rid of them?
    .not-JS-AD = A high lead is the right idea, but keep the ace to cover diamonds later. Spades can't be thrown away safely, so clear them first: lead J♠.
    .not-JS = A low lead could leave Bo winning. Lead high, with J♠, so that he can shed a spade under it.
    .end = Bo took no trick. To cover a nil, lead high, play high ahead of your partner, and ruff if they are winning. A bag or two is a small price for 100.

lesson-sinking = Sinking a nil
    .about = Lead low, stay under, and let them win.
    .trick-8 = Cleo has bid nil, and has survived seven tricks. Sinking it turns their +100 into −100. You and Bo have five of your seven tricks, and you hold more winners.
    .ask-2H = Your lead. Which card gives Cleo the most trouble?
    .not-2H = Under a high card, she would shed one of her own for free. Lead your lowest, 2♥.
    .after-4H = Bo stayed low too, and Cleo only just got under Ada's 6. Each low card that she spends is one fewer for later.
    .trick-11 = Two tricks on, your contract is made. Now only the nil matters, and Bo leads a low club.
    .ask-JH = Cleo's 4♣ is winning, and you have no clubs. Ruff, or discard?
    .not-JH = A ruff would rescue her. Leave a nil winning whenever you can: throw J♥.
    .after-2C = Ada had nothing higher to cover with. Cleo takes the trick with a 4!
    .end = Against a nil, lead low, keep the trick low until the nil has played, and never overtake it. Keep an eye on your own contract as you go.

lesson-bags = Bags
    .about = When winning a trick loses 100.
    .trick-11 = Each trick beyond your contract is a bag, and the tenth costs 100. You came into this round with 8, and have just made your contract. You can afford only one more trick.
    .ask-QS = The only spades still out are the ace and the jack. Q♠ could become a winner. How can you make sure that it loses?
    .not-QS-2S = The 2 would lose, but it would draw the ace, and leave your queen as the best spade. Lead Q♠ while the ace is out.
    .not-QS-KH = Nobody else has a heart, so it would win unless they chose to ruff. Lead Q♠ while the ace is out.
    .ask-KH = Diamonds are led, and you have none. You could ruff. Should you?
    .not-KH = You would win this trick, and then K♥ would win the last: two bags, and −100. Throw K♥.
    .ask-2S = The last trump has to win, but one bag is all right.
    .end = Nine bags, and no penalty. Once your contract is safe, get rid of high cards while something can still beat them, and don't ruff.

lesson-endgame = Bidding to the score
    .about = In the last round, bid what wins.
    .trick-0 = You trail 438 to 472, so this round may end the game. If both sides pass 500, the higher score wins. You bid last: listen, and do the sums.
    .ask-S = They bid 4, which takes them to 512. Bo bid 2. Your hand counts 5: three aces, K♠ and the long spade. Would that be enough? What do you bid?
    .not-S = Find the smallest bid that beats their 512: any more only adds risk. A contract of 8 reaches 518, so bid 6.
    .not-S-5 = That is the hand's worth, but a contract of 7 reaches only 508: you would make it and lose. Bid 6, for 518.
    .ask-AC = You need eight tricks, and bags no longer matter. Cleo's K♣ is winning.
    .not-AC = Every trick counts now, and your ace will never catch a better card. Play A♣.
    .end = You win, 519 to 512. With a bid of 5, the same nine tricks would have lost the game. Near the end, work out what their bid gives them, and bid just enough to beat it.
