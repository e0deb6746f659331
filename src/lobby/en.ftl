## Setting a table

solo-has-no-rival = { $game } is for one player, so it has no rival, seat or clock.
no-such-level = There is no computer level "{ $level }" in this game; choose from { $levels }.
one-keyboard-needs = Two at one keyboard can only play with --{ $option } { $value }.
two-names = Give two names of up to 16 letters or digits, as in Ana,Tom.
saving-behind = No new game can start just now; try again in a moment.
too-many-sessions = This account has too many windows open; close one first.

## Finding a seat

no-such-table = There is no table with the code { $code }.
match-unreadable = That game's record cannot be read.
challenges-you = { $name } challenges you: { $game }
challenge-pause = Wait { $n } seconds before you challenge { $name } again.
challenged-enough = { $name } has had many challenges just now; try again in a minute.

## At the table

new-record-by = New record! { $name } · { $game } · { $value }

## Table talk

## Rivals

rival-nobody = Play
rival-anyone = Find me a rival
rival-friend = Invite a friend
rival-named = Challenge { $name }
rival-local = Two at this keyboard
rival-bot = Computer: { $level }
no-longer-waiting = You have stopped waiting here: the time is up, or you entered from another window.
play-it-out = The tournament is over. Finish your game; it earns no points.
option-out-of-place = --{ $option } does not go with --{ $other } { $value }.
play-alone = Alone

## Races

removed-from-race = The host has taken you out of this race.
race-is-over = That race is over.
race-not-over = The race is not over yet.
race-is-full = That race is full. It takes { $n } racers.
race-has-started = The race has already started.
only-the-host = Only the race's host can do that.
too-few-racers = A race needs at least two racers.
no-such-racer = Nobody called { $name } is in this race.
racer-is-safe = { $name } was just hit, and is safe for a moment. You keep the card.
leader-keeps-cards = Nobody is racing ahead of you, so you keep the card.
