## Bad usage

line-too-long = That line is too long.
open-quote = A quotation mark is not closed.
unknown-command = "{ $word }" is not a command; help lists them.
unknown-game = "{ $word }" is not a game; games lists them.
unknown-argument = { $command } does not take "{ $word }" here.
missing-choice = { $command } needs one of: { $word }.
missing-argument = { $command } needs { $word }.
missing-value = { $word } needs a value.
bad-value = { $word } cannot be "{ $value }"; see help { $command }.
bad-clock = --clock cannot be "{ $value }"; write minutes+seconds, as in 5+3 and at most 180+180, or off.
names-need-local = --names goes with --vs local.
practice-has-no-board = Those options are practice, so they have no leaderboard.
daily-has-no-average = A daily puzzle is one try, so it has no average.

## Line play

match-heading = { $game }: { $players }, at table { $code }.
type-help = Type help for more.
your-turn-clock = Your turn; { $time } left.
guest-ticket-line = If you lose your connection, get back in with this secret code: resume { $code }
waiting-at = Waiting for a rival at table { $code }. A friend can type: { $line }
type-computer = Type computer to play the computer instead.
rival-back = { $name } is back.
type-claim = { $name } has not come back. Type claim to win, or keep waiting.
type-again = Type again to play again, or quit.
game-kept = Your game is kept. Come back to it with: resume { $code }
answer-challenge = { $challenge }. Type join { $code } or decline { $code }.
no-such-line = The board has no such row or column.
table-words = You can also type: board, row N, column N, { $actions }quit.

## Reports

you-are-guest = You are { $name }, a guest.
your-key = Your SSH key is { $key }.
namesake-line = { $name } is another account. If it is yours, connect with its key (ssh -i), or sign in from the lobby.
players =
    { $n ->
        [1] 1 player
       *[other] { $n } players
    }

## The menu

menu-welcome = Welcome to the arcade, { $name }.
menu-prompt = Type a number
menu-no-such = That is not one of the numbers.
menu-resume = Go on with my last game
menu-quit = Quit
name-or-usual = Name (Enter for { $name })

## Help

help-intro =
    For the full-screen arcade, type: { $line }
    Or add one of these commands to that line:
help-outro =
    Games: { $games }
    Any command takes --json, --plain and --lang en|es|pt. With ssh -t it opens its screen.
help-rivals =
    WHO is anyone, friend, a player's name, local (with --names A,B) or bot:LEVEL.
    For a game's options, type help GAME.
help-vs = Whom to play
help-play = Start a game
help-join = Take the free seat at a table
help-decline = Turn down a challenge
help-resume = Return to an unfinished game
help-watch = Follow a table, a player, a race or a tournament
help-tv = Follow the best live games
help-replay = Step through a finished game
help-games = List the games
help-tables = List the live tables
help-top = Show a leaderboard
help-history = List finished games
help-profile = Show ratings, bests and wins
help-whoami = Show your account
help-keys = List your SSH keys
help-link = Get a code that links another key, or use one
help-unlink = Remove a key from your account
help-menu = Open the lobby; with ssh -t and --plain, a numbered menu
help-admin = For admins and teachers; see admin help
help-help = Explain a command or a game
help-status = Check the server's health
help-who = List who is online
help-players = List all accounts
help-add = Make an account with a first password
help-grant = Make someone an admin, or a class's teacher
help-revoke = Take away their roles, or only one class
help-kick = Close someone's sessions
help-ban = Keep out an account or an address, as in --for 2h
help-unban = Lift a ban
help-bans = List the bans
help-mute = Turn off someone's table talk and challenges
help-unmute = Turn them on again
help-rename = Rename an account
help-reset-password = Give an account a new password
help-delete = Delete an account for good
help-announce = Show a notice to everyone online
help-close = Close the arcade to all but admins
help-open = Open again
help-members-only = Let in only those who have an account
help-log = List what admins and teachers did
help-backup = Write the database and host keys to one file
help-restore = Put a backup in place, with the server stopped; or only check it
help-export = Write all results as CSV
help-import = Import an export that you have edited

## Admin commands

only-dash = Over SSH the only FILE is -, which is this connection.
file-needs-pipe = A file cannot pass through a terminal; use ssh -T.
restore-while-running = A backup cannot be restored under a running server; stop it, then restore from the host's shell.
bad-time = "{ $value }" is not a length of time; write it as 45m, 2h or 7d.
file-too-large = Here the file grows larger than the limit of { $n } bytes.
status =
    Arcade { $version }, running for { $uptime }, { $open }
    Sessions: { $sessions }
    Tables: { $tables }
    Unsaved tables: { $unsaved }
    Restarts of background tasks: { $restarts }
    Refusals: { $refusals }
    Key to frame: half within { $median } µs, 99% within { $p99 } µs
status-open = open
status-closed = closed
task-failing = The background task "{ $name }" failed within the last minute; the server's log has the cause.
tables-stuck = Games that cannot be saved, though others can: { $n }. The server's log has the cause.
nobody = Nobody.
mark-guest = guest
mark-admin = admin
no-end = no end
log-empty = The log is empty.
import-corrects = Row { $row }: match { $match }, { $name }: { $before } -> { $after }
import-adds = Row { $row }: new result, { $name }: { $after }
import-would = Dry run. Changes that would be made: { $n }
import-did = Changes made: { $n }
ended-unfinished = This ends your unfinished game: { $game }
this-is-practice = This game is practice: it counts for no leaderboard.
only-loss-counts = If you go on playing this way, a win or a draw will not count, but a loss will.
counts-as-loss = If you go on playing this way, the game is practice, and counts as a loss in your average.
menu-back = Back
menu-again = Back to the menu.
menu-code = Enter a table's code or a secret code
status-members = open to members only
move-waits = That move waits for your turn, and so does whatever you type next. Ctrl-C leaves.
import-skipped = Skipped, as added before or of a match that is gone: rows { $rows }
teacher-needs-class = A teacher needs --class, and an admin takes none: grant NAME teacher --class C
mark-teacher = teacher
roster-would = Dry run. Accounts that would be made: { $n }. Pupils who have one already: { $known }.
roster-did = Accounts made: { $n }. Pupils who had one already: { $known }.
slips-were-lost = If slips are lost, this prints new ones for the pupils who have never signed in: admin class slips { $class }
slips-made = New slips, for the pupils who have never signed in: { $n }. Their earlier slips no longer work.
ask-delete-account = This deletes { $name } and their games for good.
ask-remove-class = This deletes class { $class } for good, with its decks, homework and marks; save the marks first if you need them. It also deletes the accounts ({ $n }) and the games of pupils who are in no other class.
type-yes = Type yes to go on
nothing-deleted = Nothing was deleted.
class-removed = Class { $class } is removed. Accounts deleted: { $n }.
slip-for = For: { $name }
slip =
    1. Open a terminal and type:  { $line }
    2. The first time, it shows a key and asks whether to go on.
       If the key is  { $fingerprint }
       then type:  yes
    3. Your name is  { $name }  and your password is  { $password }
pupils =
    { $n ->
        [1] 1 pupil
       *[other] { $n } pupils
    }
tournament-made =
    The tournament's code is { $code }.
    Players type:      { $line } enter { $code }
    On the projector:  { $line } watch { $code }
    Start it with:     admin tournament start { $code }
help-daily = List today's puzzles, or play one
help-tournaments = List the tournaments
help-enter = Take part in a race or a tournament
help-class = For teachers: your pupils and what they play
help-roster = Make an account and a slip for each pupil of a list
help-class-list = List the classes
help-class-slips = Make new slips for the pupils who have never signed in
help-class-export = Write a class's results as CSV
help-class-only = Limit a class to one game until midnight
help-class-remove = Delete a class, and the accounts of pupils who have no other
help-tournament-create = Make a tournament and print its code
help-tournament-run = Start it, or end it early
help-admin-help = List the commands that you may use
open-seat = open seat
rival-away = { $name } has left and has { $n } seconds to come back.
no-keys = Your account has no keys.
mark-muted = muted

## Races

help-race = Host a race of 1 to 120 minutes, and get its code
help-races = List the races that you can enter
no-races = No race is open. Host one with: race GAME
cannot-be-raced = { $game } cannot be raced. These can: { $games }.
race-has-no-seed = A race takes no --seed, since its host would know the boards.
race-invitation = Race { $code }. Others come with: { $line }
type-start = Type start when everyone has come.
host-has-left = The host has left. Type start when everyone has come.
racers-came = Just joined: { $names }. Racers so far: { $n }.
race-countdown = The race starts in 3, 2, 1…
race-go = Go! Type race to hear who is ahead.
seconds-left = Seconds left: { $n }.
racer-leads = { $name } leads: { $run }.
hit-by = { $name } played a card on you.
race-words = In this race you can type: { $actions }race, quit.
word-start = start
word-remove = remove NAME
word-end = end
menu-races = Races and tournaments
menu-code-or-host = A code, or + to host a race
menu-open-race = A race is on: { $game }. To take part, type: enter { $code }
help-decks = List the decks that you can play with --deck
help-class-report = List what a class was asked, the most missed first
help-deck-import = Make or replace a deck, from two columns: terms and answers
help-deck-export = Write a deck as CSV
help-deck-remove = Remove a deck; its games are kept
type-practise = Type practise to try just the ones that you missed.
deck-did = Saved the deck "{ $deck }" { $whose }: { $items }.
deck-would = The deck "{ $deck }" { $whose } would have { $items }. Nothing was changed.
deck-for-everybody = for everybody
deck-for-class = for class { $class }
deck-replaces = It takes the place of a deck of the same name, with { $items }.
class-is-paused = Your teacher has paused the class. What you type will wait. Message: { $text }
pause-is-over = The pause is over.
only-taken-out = { $name } is no longer in your classes. The account stays, because it is also in another teacher's class.
left-in-no-class = { $name } is now in no class. The account stays, and only an admin can add it to a class or delete it.
keep-their-accounts = These are in another of your classes, and keep the accounts that they have: { $names }
namesakes-get-accounts = Another of your classes has pupils with these names: { $names }. They count as other people here, and get new accounts. If they are the same pupils, use --keep-accounts.
due-is-past = That day has passed, so all work on this homework will be marked late.
no-homework-set = This class has no homework. Set some with: admin homework set
homework-is-solo = Homework is a game for one player: { $games }.
homework-has-no-seed = Homework takes no --seed: every try gets a new board.
menu-homework-due = You have homework: { $homework }. To do it, type: homework { $code }
help-homework = List your homework, or do one
help-export-pupil = Print everything that is stored about a pupil
help-class-create = Make a class; a teacher becomes its teacher
help-class-rename = Give a class another name
help-class-add = Add one of your pupils to another class too
help-class-drop = Take a pupil out of a class; the account stays
help-class-move = Move a pupil from one class to another
help-class-full-name = Correct a pupil's full name
help-class-pause = Cover the class's screens, and stop its games
help-class-unpause = End the pause
help-class-marks = Marks for homework, races and tournaments
help-homework-set = Set homework, due on a date such as 2027-03-05, or on a weekday
help-homework-list = List a class's homework, and how many have done it
help-homework-remove = Remove homework, and its marks
help-homework-due = Change the day on which homework is due
connected-again = You are connected again. In a game, type board to see where it stands.
help-review = Have the coach go through a finished game
help-retry = Play on from just before one move, as practice
help-badges = List the badges, and which are earned
help-ladders = List the computer's rivals, and who is next
help-album = Show your element album
rival-beaten = beaten
rival-next = next
board-after = The board after { $move }:
type-retry = To try again from move { $n }, type: { $command }
type-review = Type review to go through it with the coach.
type-next-rival = Type next to challenge { $name }.
no-next-rival = A next rival comes after a win against the computer.
menu-collection = Badges, rivals and album
help-intro-in-browser = You can type any of these commands at the menu:
help-game-list = Games: { $games }
tournament-has-link =
    { $made }
    Players in a browser open { $link }
