fifteen-title = Fifteen
fifteen-blurb = Slide the tiles back into order.
fifteen-lesson =
    The arrows move the gap, or click a tile.
    Put the tiles in order, 1 at the top.
    The time starts with your first key.
fifteen-side = { $text }×{ $text }
fifteen-ready = Press a key to start
fifteen-not-begun = Not started yet
fifteen-hint-gap = move the gap
fifteen-hint-tiles = push the tiles
fifteen-other-way = o: { $way } instead
fifteen-rules =
    Put the tiles in order, with 1 at the top left and the gap at the bottom right.
    Tiles in their place turn green.

    The arrows move the gap; a setting makes them push the tiles instead. Click a tile in line with the gap to slide the whole run.
fifteen-notation = A move is the way that the gap goes: up, down, left or right.
fifteen-arrows = Arrows
fifteen-move-gap = Move the gap
fifteen-push-tiles = Push the tiles
fifteen-edge = The gap is at the edge.
fifteen-not-in-line = That tile is not in line with the gap.
fifteen-slid = The gap went { $way }, past { $tile }.
badge-in-order = All in order
badge-in-order-how = Solve Fifteen, at any size.
badge-smooth-slider = Smooth sliding
badge-smooth-slider-how = Solve the 4×4 Fifteen in 150 moves or fewer.
badge-twenty-four = Twenty-four
badge-twenty-four-how = Solve the 5×5 Fifteen.
badge-on-par = Not one too many
badge-on-par-how = Solve the 3×3 Fifteen in the fewest moves possible.
fifteen-coach-solved = Solved in { $moves }.
fifteen-coach-unsolved = Stopped after { $moves }.
fifteen-coach-par = Par, the fewest moves that can solve it, is { $n }.
fifteen-coach-estimate = Par, the fewest moves that can solve it, is about { $n }. That is an estimate: this board was too hard to work out.
fifteen-coach-turn = This was the first move off the shortest way. That way takes the gap { $way }.
fifteen-coach-circle = From here, { $n } moves went round in a circle, and the board was just the same again.
fifteen-coach-gave-up = The coach could not work out where the moves left the shortest way.
