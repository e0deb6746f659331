## Setting a table

solo-has-no-rival = { $game } is for one player, so it has no rival, seat or clock.
no-such-level = There is no computer level "{ $level }" in this game; choose from { $levels }.
one-keyboard-needs = Two at one keyboard can only play with --{ $option } { $value }.
two-names = Give two names of up to 16 letters or digits, as in Ana,Tom.
names-are-local = Sides can be renamed only during a game at one keyboard.
saving-behind = No new game can start just now; try again in a moment.
too-many-sessions = This account has too many windows open; close one first.

## Finding a seat

no-such-table = There is no table with the code { $code }.
table-full = That table is full, but you can follow it with: watch { $code }
table-withdrawn = The player at that table has stopped waiting.
seat-is-kept = That seat is kept for { $name }.
nothing-to-resume = You have no such unfinished game.
match-unreadable = That game's record cannot be read.
challenges-you = { $name } challenges you: { $game }
challenge-lapsed = The challenge lapsed without an answer.
challenge-declined = { $name } declined the challenge.
challenge-pause = Wait { $n } s before you challenge { $name } again.
challenged-enough = { $name } has had many challenges just now; try again in a minute.
no-challenge = That challenge is no longer open.

## At the table

only-watching = You are only watching.
not-begun = The game has not begun yet.
not-over = The game is not over yet.
claim-early = Your rival still has { $n } s to come back.
claim-present = You can claim a win only when your rival has left.
rival-has-left = Your rival has left the table.
new-record-by = New record! { $name } · { $game } · { $value }

## Table talk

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

## Rivals

rival-nobody = Play
rival-anyone = Find me a rival
rival-friend = Invite a friend
rival-named = Challenge { $name }
rival-local = Two at this keyboard
rival-bot = Computer: { $level }
no-hints-here = Hints are for games against the computer or at one keyboard.
no-longer-waiting = You have stopped waiting here: the time is up, or you entered from another window.
no-seat-to-take = That table belongs to a tournament or a daily puzzle, so it has no seat to take.
no-rematch-here = The tournament deals your next game; enter it to go on.
play-it-out = The tournament is over. Finish your game; it earns no points.
