four-title = Connect Four
four-blurb = Drop your discs. Four in a row wins.
four-lesson =
    Drop a disc into a column.
    Four in a row wins, even slanted.
    Block your rival in time!
four-rules =
    Take turns dropping a disc into one of the seven columns.
    It falls to the lowest free place.

    The first to line up four, across, up or diagonally, wins.
    A full board with no line is a draw.
four-notation = A move is a column, from 1 to 7.
four-from = Opening moves
four-full = Column { $column } is full.
four-bad-start = The opening moves must be columns, as in 4453, that leave the game unfinished.
four-dropped = { $name } dropped in column { $column }, row { $row }.
four-key = X is { $first }, O is { $second }.
four-column = column
four-drop = drop
four-not-in-book = The perfect level needs a start of { $n } discs or more, or one from its opening book. Try the hard level.
four-from-explained = The columns of the moves to start after, as in 4453. Leave it empty for a new board.
badge-four-in-a-row = Four in a row
badge-four-in-a-row-how = Win a game of Connect Four.
badge-sneaky-diagonal = Sneaky diagonal
badge-sneaky-diagonal-how = Win Connect Four with a slanted line.
badge-brick-wall = Brick wall
badge-brick-wall-how = Block three wins in one game of Connect Four, and then win it.
badge-high-five = High five
badge-high-five-how = Win Connect Four with five discs or more in your lines.
badge-four-hard = Eight arms down
badge-four-hard-how = Beat Okto at Connect Four.
badge-four-perfect = Flawless
badge-four-perfect-how = Beat Vega at Connect Four. You must move first.
four-coach-missed = Column { $better } would have made four in a row!
four-coach-no-block = The rival was one disc from four in a row. Column { $better } blocks it.
four-coach-step-up = The disc in column { $played } is a step for the rival, who wins on top of it. Column { $better } does not allow that.
four-coach-trap = After column { $played }, the rival can force a win in { $n } moves. Column { $better } stops that trap.
four-coach-lost-win = There was a sure way to win here, and it starts in column { $better }. Column { $played } let it slip away.
four-coach-lost-draw = After column { $played }, the rival has a sure way to win. Column { $better } still holds a draw.
four-coach-solved = The coach checked every move, and is sure of them all.
four-coach-partly = The coach is sure from move { $from } on. The start is too hard even for the coach, so there it looked only { $n } moves ahead.
four-coach-unsolved = This game was too hard to work out, so the coach looked only { $n } moves ahead.
four-coach-too-late = At move { $n }, column { $better } would have held out longer.
