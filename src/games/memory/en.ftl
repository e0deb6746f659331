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
badge-all-paired = All paired up
badge-all-paired-how = Find every pair in Memory.
badge-never-forgets = Never forgets
badge-never-forgets-how = Clear 16 cards or more in Memory, and never miss a twin that you have seen.
badge-big-memory = Room for 36
badge-big-memory-how = Clear the 6×6 board of Memory with fewer than 18 misses.
