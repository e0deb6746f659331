fifteen-title = Fifteen
fifteen-blurb = Slide the tiles back into order.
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
