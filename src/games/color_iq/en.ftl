color-title = Color IQ
color-blurb = See the colours in order, then put them back.
color-lesson =
    The colours show for just a moment.
    Then pick two cells to swap them.
    Put every colour back where it was.
color-classic = Classic
color-journey = Journey
color-answer = In order
color-as-left = At the end
color-rules =
    You see a grid of shades in order for a moment, and then it is shuffled. Put it back as it was.
    Pick two cells to swap them, or drag one onto the other. Each swap takes a move.

    Restore the grid to reach the next level; run out of moves and the game is over.
    Random brings new colours. Reset shows these again, with full moves. Back leaves for the menu and keeps your run.
color-notation = A move is two cells to swap, as in 1,1 | 3,2 (1,1 is at the bottom left), or random, or reset.
color-pins = Pinned corners
color-pinned = The corners are pinned.
color-by-levels = Levels
color-levels =
    { $n ->
        [1] 1 level
       *[other] { $n } levels
    }
color-level = Level
color-moves-left = Moves left
color-swapped = Swapped { $first } and { $second }.
color-cleared = Level { $n } cleared!
color-dealt = The colours are shuffled again.
color-as-numbers = Shades are numbers here. Put them in order, from 1 at the top left.
color-ready = Press Enter and look closely.
color-remember = Remember this!
color-not-begun = Waiting for the first swap.
color-look = look
color-pick = pick
color-back = Back to menu
color-random = Random
color-reset = Reset
color-sure = Press again to start over. You will lose your swaps.
color-in-order = Put the numbers in order.
color-one-for-all = Everyone in a race has the same colours. Reset starts them again.
color-twist = A race is one level, with the same colours for all. Reset starts it again.
badge-true-colors = True colours
badge-true-colors-how = Clear a level of Color IQ.
badge-sharp-eye = Sharp eye
badge-sharp-eye-how = Clear a level of Color IQ in the fewest swaps possible.
badge-over-the-rainbow = Whole rainbow
badge-over-the-rainbow-how = Clear five levels of Color IQ in one run, with no pinned corners.
color-coach-level = Level { $level } can be done in { $fewest } swaps. Swaps made: { $swaps }.
color-coach-wasted = This was the first that did not help. Another would have put a colour in its place.
color-coach-summary = Swaps on the cleared levels: { $swaps }. The fewest possible: { $fewest }.
color-coach-uncleared = No level was cleared this time. The first one can be done in { $fewest } swaps.
