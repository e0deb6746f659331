only-while-waiting = That works only while you wait for a rival, and not in a tournament.
nobody-listens = Nobody else is here to hear it.

word-claim = claim
word-again = again
word-computer = computer
word-say = say
word-hint = hint
word-names = names A,B
word-resign = resign

names-are-local = Sides can be renamed only during a game at one keyboard.
table-full = That table is full, but you can follow it with: watch { $code }
table-withdrawn = The player at that table has stopped waiting.
seat-is-kept = That seat is kept for { $name }.
nothing-to-resume = You have no unfinished game to go back to here.
challenge-lapsed = Nobody answered the challenge in time.
challenge-declined = { $name } declined the challenge.
no-challenge = That challenge is no longer open.
only-watching = You are only watching.
not-begun = The game has not begun yet.
not-over = The game is not over yet.
claim-early = Your rival still has { $n } seconds to come back.
claim-present = You can claim a win only when your rival has left.
rival-has-left = Your rival has left the table.

talk-hello = Hello!
talk-luck = Good luck!
talk-nice = Nice move!
talk-oops = Oops!
talk-thinking = Let me think.
talk-close = That was close!
talk-good-game = Good game!
talk-thanks = Thanks!
talk-bye = I have to go.
talk-unknown = Choose a phrase by its number.
talk-too-fast = Wait a little before you say more.
no-hints-here = Hints are for games against the computer or at one keyboard.
no-seat-to-take = That table has no seat for another player.
no-rematch-here = Your next game is in the tournament. Go back to it to play on.

hint-again = play again
hint-claim = claim the win
hint-computer = computer
hint-names = names
hint-rematch = rematch
hint-say = say
ask-resign = Give up this game?
ask-end = End this game? Your score is kept.
hint-hint = hint
hint-practise = practise misses
word-practise = practise
nothing-to-practise = You missed nothing, so there is nothing to practise.
table-is-paused = A teacher has paused this game. The clocks are stopped.
table-goes-on = The pause is over, and the game goes on.
hint-undo = undo
word-undo = undo
nothing-to-undo = You have no move to take back yet.
no-undo-in-game = Moves cannot be taken back in this game.
no-undo-here = You can take a move back only against the computer or at one keyboard.
took-back =
    { $n ->
        [1] One move was taken back.
       *[other] { $n } moves were taken back.
    }
