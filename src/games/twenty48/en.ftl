twenty-title = 2048
twenty-blurb = Slide, merge, and build the 2048 tile.
twenty-lesson =
    The arrows slide all the tiles.
    Two equal tiles join into their double.
    How big can you make one?
twenty-tiny = Tiny 3×3
twenty-road = Road to 2048
twenty-tiny-road = Road to 256
twenty-doubles =
    { $left ->
        [0] You made it!
        [1] One more double!
       *[other] { $left } doubles to go
    }
twenty-rules =
    A move slides all tiles one way. Two equal tiles that meet merge, and you score their sum.
    A new 2 or 4 appears after each move.

    Make 2048 to win, then play on for a record. The game is over when nothing can move.

    With the mouse, drag across the board or click near one of its sides.
twenty-easy = Easy 4×4
twenty-medium = Medium 5×5
twenty-hard = Hard 6×6
twenty-stuck = Nothing moves that way.
twenty-slid = Slid { $way }: +{ $n }.
twenty-won = 2048! That is a win. Play on for a record.
twenty-tile = Finish at tile
twenty-finish = { $tile } in the fewest moves
twenty-twist = In a race the fewest moves win, so think before you slide.
