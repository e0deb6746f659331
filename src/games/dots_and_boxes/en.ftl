dots-title = Dots and Boxes
dots-blurb = Close a box, score it, and move again.
dots-lesson =
    Take turns to join two dots.
    Close a box to win it, and go again.
    The most boxes win.
dots-boxes = Boxes
dots-rules =
    Take turns joining two neighbouring dots. Whoever draws the fourth side of a box takes it and moves again.
    When all boxes are taken, the higher score wins.

    The arrows walk a pencil from dot to dot, and Enter draws its last step.
    With the mouse, click two dots or the gap between them.
dots-notation = A move is two dots, as in a1-b1.
dots-across = Dots across
dots-down = Dots down
dots-not-neighbours = Those dots are not neighbours.
dots-drawn = { $line } is already drawn.
dots-drew = { $name } drew { $line }.
dots-took = { $name } drew { $line } and took a box.
dots-took-streak = { $name } drew { $line }: STREAK of { $n } boxes.
dots-streak = STREAK
dots-in-a-row = STREAK: { $n } boxes in a row!
dots-key = X is { $first }, with { $x }. O is { $second }, with { $o }.
dots-draw = draw
