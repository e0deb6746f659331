memory-title = Memory
memory-blurb = Find every pair before your attempts run out.
memory-lesson =
    Turn two cards with Enter or a click.
    A pair stays up. A miss costs an attempt.
    Remember where each picture was!
memory-hit = Pair!
memory-no-hit = Miss
memory-turn-one = Turn a card.
memory-find-twin = Now find its twin.
memory-rules =
    Turn two cards. A pair stays up; a miss is turned back and costs one attempt.

    Clear the board to win. If you use your last attempt, you lose.
memory-turned = { $cell } is { $item }.
memory-pair = { $cell } is { $item }. A pair!
memory-miss = { $cell } is { $item }. A miss.
memory-solution = All the cards
memory-twist = But in a race a miss costs only a second, and attempts never run out.
