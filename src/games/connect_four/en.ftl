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
