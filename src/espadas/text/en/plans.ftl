## A side's plan. $seat has the nil, and $other is its partner

plan = The plan
plan-two-nils = { $whose ->
    [ours] You have both bid nil, so nobody covers: duck every trick.
   *[theirs] They have both bid nil, and each must duck every trick with no cover.
    }
plan-nil = { $seat_is ->
    [you] Take no trick: shed high cards whenever they can lose, while { $other } covers and makes the { $contract }.
   *[other] { $other_is ->
        [you] Play high to keep { $seat }'s nil clear, and make your { $contract } along the way.
       *[other] { $other } will play high to keep { $seat }'s nil clear, and make the { $contract } along the way.
        }
    }
plan-nil-only = { $seat_is ->
    [you] Only your nil matters now: shed high cards whenever they can lose.
   *[other] { $other_is ->
        [you] Only { $seat }'s nil matters now: keep it clear, even at the cost of a bag.
       *[other] { $other } has only { $seat }'s nil to look after.
        }
    }
plan-nil-and-sink = { $seat_is ->
    [you] Take no trick, and leave it to { $other } to cover you and to attack their nil.
   *[other] { $other_is ->
        [you] Keep { $seat }'s nil clear first, and play low at their nil when { $seat } is safe.
       *[other] { $other } must keep { $seat }'s nil clear, and will attack the other nil when that is safe.
        }
    }
plan-sink = { $whose ->
    [ours] Make your { $contract }, but the prize is { $seat }'s nil: lead low, and stay under it.
   *[theirs] They need { $contract }, and will lead low at { $seat_is ->
        [you] your
       *[other] { $seat }'s
        } nil.
    }
plan-sink-only = { $whose ->
    [ours] Your contract is settled, so all that is left is { $seat }'s nil: lead low, and stay under it.
   *[theirs] They have nothing to do but lead low at { $seat_is ->
        [you] your
       *[other] { $seat }'s
        } nil.
    }
plan-set-or-lose = { $whose ->
    [ours] They win the game if both contracts are made, so take every trick that you can, to set their { $rival }.
   *[theirs] They lose the game if both contracts are made, so they must try to set your { $rival }.
    }
plan-make-and-win = { $whose ->
    [ours] Making your { $contract } should win the game, so take those tricks as safely as you can.
   *[theirs] Making their { $contract } should win them the game, so they will play safe for it.
    }
plan-make-just-that = { $whose ->
    [ours] Making your { $contract } should win the game, but the bag penalty is within reach: take those tricks, and no more.
   *[theirs] Making their { $contract } should win them the game, if they escape the bag penalty.
    }
plan-make = { $whose ->
    [ours] Their contract is settled, so just make your { $contract }.
   *[theirs] They have only their { $contract } to make.
    }
plan-fight = { $whose ->
    [ours] Fight for every trick: you need { $contract }, and any more may set their { $rival }.
   *[theirs] They will fight for every trick, to make { $contract } and perhaps set your { $rival }.
    }
plan-make-no-more = { $whose ->
    [ours] Make your { $contract } and no more: the bag penalty is within reach this round.
   *[theirs] They want { $contract } and no more, with the bag penalty within reach.
    }
plan-make-then-duck = { $whose ->
    [ours] The bids are low, so a set is unlikely: make your { $contract }, and leave the spare tricks to them as bags.
   *[theirs] With tricks to spare, they will make their { $contract } and then duck.
    }
plan-make-then-see = { $whose ->
    [ours] Two tricks are spare: make your { $contract } first, then see whether their { $rival } can be set.
   *[theirs] They will make sure of their { $contract } first, and then look at your { $rival }.
    }
plan-set = { $whose ->
    [ours] Your contract is made, and theirs is in doubt: a bag or two is a fair price for setting them.
   *[theirs] Their contract is made, and they will try to set yours.
    }
plan-set-anyway = { $whose ->
    [ours] Your contract is lost, so tricks cost you nothing: take all that you can, to set them too.
   *[theirs] Their contract is lost, and they will try to set yours too.
    }
plan-bag-them = { $whose ->
    [ours] Your contract is lost and theirs is made, so let them have the rest as bags.
   *[theirs] Their contract is lost, and they will hand you bags.
    }
plan-nothing = Both contracts are settled, and little hangs on the rest.
plan-overtricks = Both contracts are settled, and each trick left is worth a point.
plan-duck = { $whose ->
    [ours] Your contract is made, so every trick now is a bag: lose what you can, and be rid of high cards.
   *[theirs] Their contract is made, and they will duck.
    }
plan-duck-or-pay = { $whose ->
    [ours] Your contract is made and the bag penalty is close, so lose every trick that you can.
   *[theirs] Their contract is made, and they must duck to escape the bag penalty.
    }
