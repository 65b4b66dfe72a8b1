# With no partners, `alone-KEY` is said in place of KEY. $who is the side's one player, and $them a
# rival: a name, or "you". $its_contract and $their_contract are theirs. Only the reader has a plan.

alone-contract-of = { $whose ->
    [ours] your contract
   *[theirs] { $who }'s contract
    }

## Plans

alone-plan-sink = Make your { $contract }, and when you can, lead low at { $seat }'s nil: nobody covers it.
alone-plan-sink-only = Your contract is settled, so go after { $seat }'s nil: lead low, and stay under it.
alone-plan-set-or-lose = { $them } wins the game by making { $rival }, so keep every trick that you can from going there.
alone-plan-make-and-win = Making your { $contract } should win the game, so take those tricks as safely as you can.
alone-plan-make-just-that = Making your { $contract } should win the game, but the bag penalty is within reach: take those tricks, and no more.
alone-plan-make-or-lose = One more set puts you out, so make your { $contract } before anything else.
alone-plan-set-and-win = One more set puts { $them } out, so play against that { $rival }.
alone-plan-make = The other contracts are settled, so just make your { $contract }.
alone-plan-fight = Tricks are scarce: fight for your { $contract }, and take any more from { $them }, who is the one to set.
alone-plan-make-no-more = Make your { $contract } and no more: the bag penalty is within reach this round.
alone-plan-make-then-duck = The bids are low, so a set is unlikely: make your { $contract }, and leave the spare tricks to the others as bags.
alone-plan-make-then-see = Two tricks are spare: make your { $contract } first, then see whether { $them } can be set.
alone-plan-set = Your contract is made, and { $their_contract } is in doubt: a bag is a fair price for setting it.
alone-plan-set-anyway = Your contract is lost, so tricks cost you nothing: take them from { $them } if you can.
alone-plan-bag-them = Your contract is lost and the others are settled, so let them have the rest as bags.
alone-plan-nothing = Every contract is settled, and little hangs on the rest.
alone-plan-overtricks = Every contract is settled, and each trick left is worth a point.
alone-plan-duck = Your contract is made, so every trick now is a bag: lose what you can, and be rid of high cards.
alone-plan-duck-or-pay = Your contract is made and the bag penalty is close, so lose every trick that you can.

## Cards

alone-why-both-safe = Every contract looks safe whatever is played here, so little hangs on it.
alone-why-nil-is-caught = Every card that may be played beats { $against }, so the nil is lost.
alone-why-lead-for-attack = It has a better chance of the next lead than { $foil } does, and a nil is caught by whoever chooses the suit.
alone-why-force-out = Going higher than { $foil } either wins the trick, or costs someone a better card.
alone-why-ruff-to-unload = This trump is likely to win a trick sooner or later, and spent now, it can't win another.
alone-why-risks-trick = With { $foil }, this trick is likelier to go to someone else.
alone-why-takes-a-bag = Playing { $foil } is likelier to win a trick that isn't wanted.
alone-cause-contract = { $its_contract } needs { $count } of the last { $left } tricks.
alone-cause-all = { $its_contract } needs { $count ->
    [one] the last trick
   *[other] all { $count } of the last tricks
    }.
alone-cause-last-set = One more set puts { $who } out of the game.
alone-aside-sure = { $its_contract } needs just { $count } more, and the spades in this hand are sure of that.
alone-aside-likely = { $its_contract } still needs { $count } of the last { $left } tricks, and this way is made { $percent ->
    [100] in all the deals tried
   *[other] { $percent }% of the time
    }.
alone-aside-lost = { $its_contract } is already lost, so more tricks score nothing.
alone-aside-all-but-lost = { $its_contract } is all but lost, whatever is played.
alone-aside-set-forgone = { $their_contract } is set { $percent }% of the time, and { $rival_percent }% with { $foil }, but that way brings more bags.
alone-aside-no-set = { $their_contract } is unlikely to be set either way.
alone-aside-bag-them = The aim is for { $their_contract } to end up with overtricks.
alone-cause-last-bag = One more trick would make { $limit } bags for { $who }, and cost { $cost }.
alone-cause-bags-near = { $whose ->
    [ours] You have
   *[theirs] { $who } has
    } { $count } { $count ->
    [one] bag
   *[other] bags
    }, and { $limit } cost { $cost }.
alone-cause-bags-made = { $its_contract } needs no more tricks, so each further one is a bag.
alone-cause-bags-spare = Each trick beyond { $its_contract } is a bag, and { $limit } bags cost { $cost }.
alone-cause-game = This round can end the game: { $scores }.

## Bids

alone-bid-to-bag-them = { $their_contract } comes with { $count } bags already, and a low bid leaves room to duck and hand over the penalty.
alone-nil-when-ahead = It would come home about { $percent }% of the time. But at { $ours }, against the next best's { $theirs }, there is no need to gamble: losing { $points } would hurt more than winning it helps.
alone-nil-to-catch-up = It comes home only about { $percent }% of the time. But at { $ours } to the leader's { $theirs }, ordinary bids are unlikely to catch up, so its { $points } are worth the gamble.
alone-nil-for-the-game = It comes home only about { $percent }% of the time. But at { $ours }, against the best rival's { $theirs }, its { $points } can win the game now, where an ordinary bid may fall short or be passed.
alone-bid-reaches = Making a bid of { $bid } takes { $who } to { $total }, which can end the game.
alone-bid-reaches-with-nil = If the nil comes home, that takes { $who } to { $total }, which can end the game.
alone-bid-both-are-near = With { $ours } against { $theirs }, more than one player can reach the target, and then the highest score wins.
alone-bid-they-are-near = From { $total }, { $their_contract } need only be { $count } to reach the target, so this round may have to be played for a set.
alone-bid-we-are-near = At { $total }, a contract of { $count } reaches the target, so making it comes first.
alone-bid-bags-loom = { $whose ->
    [ours] You have
   *[theirs] { $who } has
    } { $count } of the { $limit } bags that cost { $cost }, so it is dangerous to underbid.
alone-game-they-reach = { $whose ->
    [ours] You reach
   *[theirs] { $who } reaches
    } { $total } by making { $count }.
alone-game-they-reach-with-nil = { $whose ->
    [ours] You reach
   *[theirs] { $who } reaches
    } { $total } if the nil comes home.
alone-game-only = Only bidding { $bid } passes that: it takes { $who } to { $total }.
alone-game-passes = A bid of { $bid } takes { $who } to { $total } and wins the game, where { $foil } falls short.
alone-game-enough = A contract of { $count } is enough: it takes { $who } to { $total } and wins the game. Bidding more only adds risk.
alone-game-must-set = No sound bid passes that, so the hope lies in setting { $their_contract }.
alone-game-must-bag = No sound bid passes that, but with { $count } bags, a few overtricks would cost { $cost }.
alone-game-nil-reaches = A nil takes { $who } to { $total }, which is enough to go out.

## Stories

alone-heading-plans = Your plan.
alone-verdict-won = You scored most this round: { $scores }.
alone-verdict-lost = The round's points: { $scores }.
alone-verdict-level = You shared the round's best score: { $scores }.
alone-verdict-game = The game went to { $who }.
alone-verdict-both-made = Everyone made their contract.
alone-verdict-set = { $its_contract } of { $count } was set.
alone-verdict-bags = { $who } paid the bag penalty.
alone-story-contracts = That claimed { $total } of the { $count } tricks.
alone-story-nil = { $seat_is ->
    [you] Your
   *[other] { $seat }'s
    } nil would win or lose { $points }, with nobody to cover it.
alone-story-better =
    .contract = For your contract, { $better } was better.
    .set = To set a rival, { $better } was better.
alone-beat-contract-safe = { $its_contract } was safe, which left time to go after the nil.
alone-upshot-made = made { $its_contract } of { $count }
alone-beat-set = That set { $its_contract }, which needed { $count } more, with { $left ->
    [0] no trick
    [one] only one trick
   *[other] only { $left } tricks
    } left.
alone-beat-penalty = It made { $limit } bags for { $who }, and cost { $cost }.
alone-beat-led-to-set = This is where { $its_contract } slipped away: it still needed { $count } of the last { $left }.
alone-beat-gained =
    .their-nil = After this trick a rival's nil looked in more danger.
    .contract = After this trick your contract looked much safer.
    .set = After this trick a rival's contract looked in more danger.
    .bags = This trick turned the odds of a bag penalty your way.
alone-beat-lost =
    .their-nil = After this trick a rival's nil looked much safer.
    .contract = After this trick your contract looked in more danger.
    .set = After this trick there was less hope of setting anyone.
    .bags = This trick turned the odds of a bag penalty against you.
alone-span-needs = With { $left } { $left ->
    [one] trick
   *[other] tricks
    } left, you still needed { $ours }, and { $them } { $theirs }.
alone-score-made = { $who } bid { $contract } and took { $count }, which scores { $phrases }.
alone-score-set = { $who } bid { $contract } and took only { $count }, which scores { $phrases }.
alone-score-unbid = { $who } took { $count }, which scores { $phrases }.
alone-game-out-on-sets = { $count } { $count ->
    [one] set puts
   *[other] sets put
    } { $who } out.
alone-game-over = That ends the game, and { $whose ->
    [ours] you win
   *[theirs] { $who } wins
    } it: { $scores }.
alone-game-stands = In a game to { $total }, it now stands: { $scores }.
alone-game-in-reach = A contract of { $count } would take { $who } there next round.
alone-game-bags = { $whose ->
    [ours] You carry
   *[theirs] { $who } carries
    } { $count } { $count ->
    [one] bag
   *[other] bags
    }, and { $limit } cost { $cost }.
alone-game-bags-too = { $who } carries { $count }.
alone-whole-over = { $who } won the game in { $count } { $count ->
    [one] round
   *[other] rounds
    }: { $scores }.
alone-whole-so-far = After { $count } { $count ->
    [one] round
   *[other] rounds
    }: { $scores }.
