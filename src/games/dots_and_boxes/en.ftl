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
badge-boxed-in = Boxed in
badge-boxed-in-how = Win a game of Dots and Boxes.
badge-two-for-one = Two for one
badge-two-for-one-how = Close two boxes with one line.
badge-chain-reaction = Chain reaction
badge-chain-reaction-how = Take eight boxes in one turn.
badge-clever-gift = Clever gift
badge-clever-gift-how = Leave the last two boxes of a chain to your rival, and still win.
badge-dots-hard = Out of the box
badge-dots-hard-how = Beat Okto at Dots and Boxes, with 16 boxes or more.
dots-coach-gift = This line drew a third side, and gave away { $n ->
        [1] a box
       *[other] { $n } boxes
    }. { $better } was still safe.
dots-coach-left = A box was ready to take with { $better }. This line left { $n ->
        [1] a box
       *[other] { $n } boxes
    } to the rival.
dots-coach-free-gift = This line gave away { $n ->
        [1] a box
       *[other] { $n } boxes
    }, but it costs nothing in the end: no line was better.
dots-coach-greedy = Taking it all costs { $n ->
        [1] a box
       *[other] { $n } boxes
    } in the end. { $better } gives up the last few, and the rival must open the next chain.
dots-coach-cost = If both play their best from here, this line ends up with { $n ->
        [1] a box
       *[other] { $n } boxes
    } fewer than { $better }.
dots-coach-solved = The coach checked every line, and is sure of them all.
dots-coach-partly = The coach is sure from move { $from } on. Before that, it only looked for boxes given away.
dots-coach-unsolved = The coach only looked for boxes given away.
