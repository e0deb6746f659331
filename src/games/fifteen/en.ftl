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
