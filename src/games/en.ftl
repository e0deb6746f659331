## Options

option-choice = --{ $option } cannot be "{ $value }"; choose from { $choices }.
option-numbers = --{ $option } cannot be "{ $value }"; use numbers from { $low } to { $high }, as in { $example }.
option-size = Size
level-easy = Easy
level-medium = Medium
level-hard = Hard
level-perfect = Perfect

## Scores

by-score = Score
by-wins = Wins
by-rating = Rating
points =
    { $n ->
        [1] 1 point
       *[other] { $n } points
    }
fact-score = Score
fact-moves = Moves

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
