## Options

option-choice = --{ $option } cannot be "{ $value }"; choose from { $choices }.
option-numbers = --{ $option } cannot be "{ $value }"; use numbers from { $low } to { $high }, as in { $example }.
option-size = Size
option-mode = Mode
level-easy = Easy
level-medium = Medium

## Scores

by-score = Score
by-wins = Wins
by-average = Average of last 10
by-rating = Rating
points =
    { $n ->
        [1] 1 point
       *[other] { $n } points
    }
fact-score = Score
fact-moves = Moves
goal-count = { $done } of { $of }
goal-pairs = Pairs
goal-in-place = In place

## Moves

match-over = The game is over.
not-your-turn = It is not your turn.
direction-notation = A move is up, down, left or right.
way-up = up
way-down = down
way-left = left
way-right = right
hint-slide = slide

## Cells read aloud

cell-empty = empty
cell-hidden = face down
cell-open = open
cell-line = line
cell-dot = dot

## Grids

option-attempts = Attempts
fact-attempts = Attempts left
cell-off-board = { $cell } is off the board.
cell-face-up = { $cell } is already face up.
cell-twice = { $cell } is named twice; choose two different cells.
cell-one-open = One tile is already turned; name just one more.
hint-move = move
hint-turn = turn
emoji = Emoji
fact-time = Time
moves =
    { $n ->
        [1] 1 move
       *[other] { $n } moves
    }
level-hard = Hard
level-perfect = Perfect
computer-name = { $name } ({ $level })
contest-board = Tournament board { $n }
picks-notation = A move is a cell such as 3,2 (1,1 is at the bottom left), or two as in 1,1 | 3,2.
fact-misses = Misses
misses =
    { $n ->
        [1] 1 miss
       *[other] { $n } misses
    }

## Races

race = Race
a-racer = A racer
finish-solve = first to solve it
finish-pairs = first to find all pairs
homework = Homework
level-beginner = Beginner
coach-has-nothing = The coach cannot review this game.
coach-best-then = The best game had { $n } by then.
coach-best-was = The best game has { $n }, in { $moves } moves.
pairs-coach-seen = The first tile's twin had been face up before. The tile is at { $first }, and its twin at { $twin }.
pairs-coach-summary = The coach looked for misses in which the twin had been seen already. Any other miss was only bad luck.
