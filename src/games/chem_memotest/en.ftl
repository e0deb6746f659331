chem-title = Chem Memotest
chem-blurb = Race to pair the elements on your own board.
chem-lesson =
    Turn two tiles on your own board.
    Two that go together stay up.
    Find all your pairs before your rival!
chem-rules =
    You each have your own board, which has every element twice. Turn two tiles: a pair stays up and you go again.
    
    The first to clear their board wins. In a race you both play at once, and after a miss you wait one second. In turns, a miss ends your turn.

    As a turn begins you may draw a card. Play it between attempts, or keep it.
    Replay forgives your next miss. Layout reshuffles a board. Toti mirrors it. Fatality turns its rows into columns.
chem-notation = A move is a tile such as 3,2 (1,1 is at the bottom left), two as in 1,1 | 3,2, or a card: replay, layout, toti, fatality.

## Options

chem-short = Short, ~2 min
chem-medium = Medium, ~15 min
chem-long = Long, ~1 hour
chem-race = Race
chem-turns = In turns
chem-pairs = Pairs
chem-symbols = Two symbols
chem-names = Symbol and name
chem-cards-hit = Cards change
chem-hit-rival = Rival's board
chem-hit-own = Your own board
chem-odds = Card odds
chem-odds-replay = Replay (retry) %
chem-odds-layout = Layout (shuffle) %
chem-odds-toti = Toti (mirror) %
chem-odds-fatality = Fatality (flip) %
chem-odds-over = The cards' odds add up to more than 100.
chem-names-need-short = Symbol and name is played on the short board only.

## Play

chem-not-held = You hold no { $card } card.
chem-mid-attempt = Turn your second tile first; cards are played between attempts.
chem-all-about = { $element }, { $symbol }, { $number }, { $family }
chem-turned = { $name } turned { $cell }: { $tile }.
chem-turned-pair = { $name } turned { $cell }: { $tile }. A pair!
chem-turned-miss = { $name } turned { $cell }: { $tile }. A miss.
chem-drew = { $name } drew { $card }.
chem-played = { $name } played { $card }.
chem-you-played = You played { $card }.
chem-played-own = { $name } played { $card }: { $effect }.
chem-played-rival = { $name } played { $card } on { $rival }: { $effect }.
chem-extra = one more attempt
chem-shuffled = reshuffled
chem-left-right = mirrored left-right
chem-top-bottom = mirrored top-bottom
chem-transposed = rows became columns
chem-resting = wait…
chem-your-board = Your board
chem-board-of = Board of { $name }, { $found } of { $pairs } pairs
chem-hand-of = Cards of { $name }: { $cards }
chem-card = card
chem-turn-a-tile = Turn a tile to see its element.
chem-rival-title = Rival's board
chem-rivals-board = That is your rival's board. Yours is on the left.
chem-other-board = It is the other board's turn.
chem-word-replay = +1 try
chem-word-layout = shuffle
chem-word-toti = mirror
chem-word-fatality = flip
chem-facts = No. { $number } · { $family }
chem-met = Elements seen
chem-list = { $first }, { $second }

## Cards, and playing alone

chem-does-replay = Replay gives you one more try.
chem-does-layout = Layout shuffles { $board }.
chem-does-toti = Toti mirrors { $board }.
chem-does-fatality = Fatality flips { $board }.
chem-own-tiles = your own board
chem-their-tiles = your rival's board
chem-solo = Alone
chem-solo-lesson =
    Turn two tiles.
    Two that go together stay up.
    Find all the pairs, as fast as you can!
chem-solo-rules =
    The board has every element twice. Turn two tiles: a pair stays up, and after a miss you wait one second.
    
    Clear the board as quickly as you can, and with as few misses.
chem-tiles-ahead = the board ahead
chem-twist = Layout, Toti and Fatality cards hit the racer ahead of you. Replay forgives a miss.
chem-deck-needs-short = A deck is played on the short board only.
chem-deck-too-small = Chem Memotest needs a deck with at least eight items whose terms and answers are all different.
chem-pair-terms = Pair each term with its answer.
badge-clean-bench = Clean bench
badge-clean-bench-how = Find every pair in Chem Memotest.
badge-on-fire = On fire
badge-on-fire-how = Find five pairs in a row in Chem Memotest.
badge-full-hand = Full hand
badge-full-hand-how = Play all four kinds of card in one game of Chem Memotest.
badge-big-lab = Big laboratory
badge-big-lab-how = Find every pair on the medium or long board of Chem Memotest.
badge-chem-hard = Quick as mercury
badge-chem-hard-how = Beat Okto at Chem Memotest.
