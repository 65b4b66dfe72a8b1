pad = Scorepad
    .from-home = Keep score
    .about = For a game with real cards: tap in the bids and tricks, and it does the sums.
    .start = Start scoring
    .another = New scorepad
    .listed = Scorepad: { $first } and { $second } against { $third } and { $fourth }
    .deals = { $name } deals
    .who-deals = Who deals?
    .by-side = Tricks by side
    .rounds-left = { $count ->
    [one] the last
   *[other] { $count } to go, at most
     }
    .check = Tap any number to change it.
    .score = Score the round
    .correct = Save the correction
    .how-to-correct = Tap a round's number to see its sums, or to correct it.
    .remove = Remove this round
    .remove-sure = Yes, remove it
    .keep = Keep it
    .removed = { $count ->
    [one] A round was removed.
   *[other] { $count } rounds were removed.
     }
    .gone = This scorepad has been removed.
    .following = You are following this scorepad. It changes as the rounds are scored.
    .graph = The score, round by round
    .sheet = Download the sheet
pad-shorten = Remove the later rounds?
    .warning = You can undo this, until your next change.
    .keep = Go back
    .confirm = Save, and remove them
pad-seat = Seat
    .at-1 = You
    .at-2 = On your left
    .at-3 = Your partner
    .at-4 = On your right
pad-bid = Bid
    .of = Bid: { $name }
pad-tricks = Tricks
    .of = Tricks taken: { $name }
pad-needs = { $points } to go
    .contract = { pad-needs }: a contract of { $contract }
    .lead = Must end a round ahead
    .won = Winners!
pad-share = Share
    .about = Whoever opens this link follows the score live, and can change nothing.
pad-setup = Names and rules
    .save = Save, and score again
pad-import = From a file
    .about = A record, or a sheet in CSV or .xlsx with a row a round and the columns “NAME bid” and “NAME tricks” for each player, in seating order.
    .choose = Choose a file
    .rules = The sheet's rules
    .no-rules = A sheet holds no rules, and its totals depend on them. These are your scorepad's: change them if that game had others.
