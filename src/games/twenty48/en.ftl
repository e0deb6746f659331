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
badge-tile-128 = Tile 128
badge-tile-128-how = Make the 128 tile in 2048.
badge-four-at-once = Four at once
badge-four-at-once-how = Make four merges with one move in 2048.
badge-tile-512 = Tile 512
badge-tile-512-how = Make the 512 tile on the 4×4 board.
badge-tight-squeeze = Tight squeeze
badge-tight-squeeze-how = Make the 256 tile on the tiny 3×3 board.
badge-tile-2048 = Tile 2048
badge-tile-2048-how = Make the 2048 tile on the 4×4 board.
twenty-coach-tile = This move made the first { $tile } tile. The score was then { $n }.
twenty-coach-summary = { $points } in { $moves }.
