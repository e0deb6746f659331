## The door

closed = The arcade is closed. { $notice }
out-of-hours = The arcade is closed now. It is open: { $hours }
closing-soon = The arcade closes in five minutes. Your game will be kept.
banned = You are banned from this arcade. Talk to whoever runs it.
banned-until = You are banned from this arcade until { $until }.
kicked = A teacher or an admin has closed your session. Your game is kept.
members-only = This arcade is for members only; sign in with your name and password.
announcement = Notice: { $text }
admins-only = Only an admin may do that.
guest-cannot-admin = { $name } is a guest; they need a key or a password first.
not-banned = { $name } is not banned.
backup-failed = No backup was made: { $cause }

## Accounts

no-such-player = There is no player called { $name }.
name-taken = The name { $name } is taken; choose another.
password-short = A password needs at least { $n } characters; try three short words.
password-long = A password has at most { $n } characters; choose a shorter one.
password-weak = That password is too easy to guess; try three short words.
passwords-differ = The two passwords differ; type them again.
wrong-password = Wrong name or password. Try again, or ask your teacher to reset it.
wrong-current-password = That is not your current password; try again.
needs-account = A guest cannot do that. Sign in, or make an account first.
type-own-name = To be sure, type your name: { $name }
account-deleted = This account has been deleted.
not-yet-erased = It is deleted, but traces of it could not be erased from the database's files yet. That is tried again each hour.
signed-in-elsewhere = Your games have moved to the account that you signed in to.
no-such-key = Your account has no such key.
last-key = That key is your only way in; set a password first.
only-way-in = This computer's key is the only way in to { $name }, which has games or a role. Set a password for { $name } or delete it, and then link the key.
no-key-here = This connection has no SSH key to link.
bad-code = That code is wrong, too old or already used. Check it, or get a new one and enter it from a computer with an SSH key.

## Playing and watching

game-is-off = { $game } is turned off here.
second-side = Player 2
challenge-self = You cannot challenge yourself, { $name }.
not-online = { $name } is not online.
takes-no-challenges = You cannot challenge { $name } just now.
already-challenged = { $name } has not answered your last challenge yet.
you-are-muted = A teacher or an admin has muted you, so you cannot talk or change names.
no-table-or-player = There is no table or player called { $name }.
plays-in-private = { $name } is at a friend's table, which needs its code.
not-playing = { $name } is not playing now.
nothing-on = Nobody is playing now. Start a game!
no-such-match = There is no finished match { $match }.
match-unfinished = Match { $match } is not over yet.
match-private = Match { $match } was at a friend's table; only its players can replay it.
match-has-no-moves = Match { $match } was added by the host, so it has no moves.

## Imported files

row-error = Row { $row }: { $why } Nothing was imported.
quote-not-closed = A quote (") opens here and is never closed; remove it.
too-many-rows = The file has too many rows, more than { $n }; split it.
row-too-large = It is too long: a row may have { $columns } columns and { $bytes } bytes.
workbook-too-large = That workbook is too large to read, or damaged. Save the one sheet as CSV. Nothing was imported.
not-a-table = That file is not a table that can be read: it may be another kind of document, damaged, or locked with a password. Open it in a spreadsheet and save it as .xlsx or CSV. Nothing was imported.
columns-missing = The file has no header row with these columns: { $columns }. Row 1 is the place for it. Nothing was imported.
column-twice = The column { $column } stands twice in the header; remove one.
row-too-long = It has more cells than the header; put quotes around a value that holds a separator.
too-many-additions = A file may add { $n } new results at most; split it.
bad-game = "{ $value }" is not a game.
bad-match = "{ $value }" is not a match number; leave it empty to add a result.
bad-result = The result "{ $value }" must be win, loss, draw or void.
bad-score = The score "{ $value }" must be a whole number from 0 up, in plain digits.
bad-variant = "{ $value }" is not a variant of that game; copy one from an export.
bad-date = "{ $value }" is not a date; write it as 2026-03-25.
ambiguous-date = The date "{ $value }" could have its day or its month first; write it as 2026-03-25.
future-date = The date "{ $value }" is in the future or before 1970.
row-of-another-match = { $name } did not play that game in match { $match }; if a name has changed, export again.
row-needs-both = Both seats of match { $match } are called { $name }; keep both of its rows, in order.
row-repeats = An earlier row says something else about { $name } in match { $match }.
results-disagree = Its result contradicts row { $other }; a match is a win and a loss, or two draws.

## Results

result-you-win = You win!
result-wins = { $name } wins.
result-draw = It is a draw.
result-game-over = Game over.
result-aborted = The game was stopped and does not count.
result-resigned = { $name } gave up.
result-you-gave-up = You gave up.
result-ended-early = Ended early.
result-timeout = { $name } ran out of time.
result-left = { $name } left.
rating-change = Rating: { $rating } ({ $change })
your-best = Your best: { $value } (#{ $rank })
guest-name = { $name } (guest)
verdict-win = Won
verdict-loss = Lost
verdict-not-won = Not won
verdict-draw = Draw
verdict-void = No result
verdict-played = Played
beat = { $name } beat { $rival }
against = against { $name }
practice = practice
tally = { $won } won, { $lost } lost, { $drawn } drawn
tally-solo = { $won } won of { $played }

## Said by both front ends

your-turn = Your turn.
turn-of = { $name } to move.
waiting-for = Waiting for { $name } to accept.
waiting-for-game = Waiting for { $name } to start a game.
watching = { $n } watching
wants-rematch = { $name } wants a rematch.
rematch-asked = Waiting for your rival to accept a rematch.
saving-delayed = Saving is delayed. It will be tried again.
idle-warning = Still there? Press a key within { $n } s, or this session closes.
password-not-accepted = That name and password were not accepted, so you are here as a guest.
tv-rerun = A replay · nobody is playing
tv-exhibition = Two bots · nobody is playing
board-empty = No records yet. Set the first!
average-empty = Ten games give you an average.
history-empty = No finished games yet. Go and play one!
you-are = You are { $name }.
link-code = On the other computer, within ten minutes, type: { $line }
this-key = this computer
done = Done.
tab-watch = Watch
tab-leaderboards = Leaderboards
tab-history = History
sign-in = Sign in
keep-account = Keep my games (sign up)
new-account = Make another account
change-name = Change my name
setting-language = Language
field-name = Name
field-password = Password
field-repeat = Password again
stopping = The arcade is shutting down. Your game is saved; come back soon.
stopping-unsaved = The arcade is shutting down and cannot write to its disk. Your latest moves may be lost.
series = Series { $score }
period-all = All time
period-week = This week
period-day = Today
player-away = { $name } has stepped away.
field-code = Code
members-only-in-config = The configuration has members_only = true; change it there.
too-many-unfinished = You have too many unfinished games with other people; resume one and end it first.
your-rank = Your rank: #{ $rank }
is-thinking = { $name } is thinking…
hint-is = Hint: try { $move }
threw-win = ? This move threw away a win.
threw-draw = ? This move threw away a draw.
staff-only = Only an admin or a teacher may do that.
not-your-pupil = { $name } is not a pupil of yours.
not-your-class = { $class } is not a class of yours.
no-such-class = There is no class called { $class }.
class-partly-removed = { $why } Accounts deleted so far: { $n }.
name-a-class = Name one of your classes with --class.
which-class = Name one of your classes.
class-name-length = A class's name has 1 to { $n } characters.
class-plays-only = Your class plays only { $game } for now. Your other games are kept.
class-plays-all = Your class may play every game again.
class-has-tournament = Your class has a tournament: { $game }. Find it in the lobby (key t), or use the command: enter { $code }
too-many-pupils = A class list may have { $n } pupils at most; split it.
list-is-empty = The file is empty. Nothing was imported.
cannot-tell-columns = It is not clear which columns hold the pupils' names and classes, so nothing was imported. The headings in row { $row } are: { $headings }. Name the right ones, by heading or by number, with --name-column (once for each part of the name, surnames first) and --class-column.
strange-signs = "{ $name }" has signs that no name has. If its accents look wrong, save the list as a workbook (.xlsx) or as CSV in UTF-8.
reading-sheet = Sheet "{ $sheet }":
sheet-left-out = Sheet "{ $sheet }" is left out: it is not clear which column has names.
sheet-of-others = Sheet "{ $sheet }" is left out: by its name, it lists staff or pupils who have left.
no-headings = The list has no headings, so its rows are read as names.
titles-left-out = The headings are in row { $row }; the titles above them are left out.
names-from = Columns read as the name: { $columns }
classes-from = Columns read as the class: { $columns }
columns-not-kept = Columns not kept: { $columns }
class-filled-in = The class is taken to be { $class }, unless a column headed class, clase, curso or turma says otherwise.
row-left-out = Row { $row } ({ $text }) is left out: { $why }.
column-says = "{ $column }" says "{ $value }"
is-a-total = it is a total
not-a-pupil = it is not a pupil
has-no-name = it has no name
repeats-headings = it repeats the headings
on-earlier-sheet = an earlier sheet has that pupil
taken-for = Row { $row }: { $name } is the pupil already stored as { $stored } ({ $account }), who gets this name and any missing class.
stays-in-class = Pupils whom the list puts in { $listed } are already in { $stored }, and stay there. To put new ones with them, name with --class-column the column that says { $stored }
taken-for-by-guess = That is a guess, by the order of the rows, since several pupils could be { $stored }. If { $account } is someone else's, give these pupils new passwords with: admin reset-password NAME
same-name = Row { $row }: { $name } is in this class twice (see row { $other }). Each has an account of their own.
name-is-blank = The name is empty or only spaces.
name-too-long = The name has more than { $n } characters.
finish-it-first = That board is the same for everyone, so you can see it only after you have finished it yourself.
no-daily = { $game } has no daily puzzle.
daily-spent = You have had today's try; a new board comes at midnight. For the leaderboard: top { $game } --daily
daily-puzzle = Daily puzzle
puzzle-new = not played
puzzle-unfinished = unfinished
puzzle-finished = finished
streak =
    { $n ->
        [1] 1 day in a row
       *[other] { $n } days in a row
    }
no-puzzles = No solo game is on, so there is no daily puzzle.
value-and-rank = { $value } (#{ $rank })
tournament = Tournament
stage-waiting = { $n } min, not started
stage-running = { $time } left
stage-over = finished
no-such-tournament = There is no race or tournament with the code { $code }.
no-tournaments = There is no tournament now. A teacher or an admin can make one.
tournament-over = That tournament is over.
tournament-begun = That tournament has started already.
too-many-tournaments = Too many tournaments are open; end some first.
not-your-tournament = That tournament is not for a class of yours.
for-another-class = That tournament is for a class that you are not in.
for-programs = That tournament is for programs, which enter with --json.
for-people = That tournament is for people, so --json cannot enter it.
waiting-for-start = You are in. It starts soon.
all-boards-played = You have played all your boards. Waiting for the end…
nobody-entered = Nobody has entered yet.
no-classes = There is no class yet. Make one with: admin class create
new-password-is = The password of { $name } is now: { $password }
programs = programs
in-the-lobby = in the lobby
todays-puzzles = Today's puzzles
tournament-heading = Tournament { $code } · { $game }
ask-teacher-to-delete = This account belongs to your class; ask your teacher to delete it.
versus = { $first } - { $second }
way-back =
    Your game is kept for a day. To go on:

    { $line }
way-back-to-scores =
    Your scores are kept for a day. To get back to them:

    { $line }
come-back = See you soon! To come back: { $line }

## Races

already-hosting = You already host race { $code }. Go back to it with enter { $code }, or with watch { $code } if you are not racing.
too-many-races = Too many races are open. Enter one, or try again later.
class-has-race = Your class has a race: { $game }. Find it in the lobby (key r), or use the command: enter { $code }
race-of-a-class = That race is only for the pupils of its class.
race-without-programs = That race is for people. Enter it without --json.
remove-oneself = You cannot remove yourself.
hidden-until-race-ends = That game is part of a race. It can be seen once the race is over.
resume-in-race = That game is part of a race. Leave this one, and use resume.
result-you-finished = You reached the finish!
result-finished = { $name } reached the finish.
place = Place { $n }
place-of = Place { $n } of { $all }
racers-waiting = { $n } at the start
racers-racing = { $n } in the race
program-name = { $text } (bot)
new-race = New race
you-hit = Your card hit { $name }.
race-called-off = The race was cancelled.
waiting-for-host = Waiting for the host to start the race.
result-race-ended = The race is over.
race-stage-over = finished

## Decks

deck-of-a-class = That is played on a class's own deck, which is for that class alone.
match-is-their-own = That game is private. Only its players and their teachers can see it.
tally-wins = { $won } won
which-deck = Several decks are called "{ $deck }". Add --class with one of: { $classes }.
deck-is-built-in = "{ $deck }" is a built-in deck, which cannot be changed. Give yours another name.
deck-is-everybodys = That deck is everybody's, so only an admin can change it.
deck-name-length = A deck's name has from 1 to { $n } characters.
deck-is-empty = A deck needs at least one term with its answer.
deck-has-changed = Someone else has just changed that deck. Look at it again.
too-many-decks = There are { $n } decks here already. Remove one first.
too-many-items = A deck has at most { $most } items.
side-is-empty = The term or its answer is missing. Each item needs both.
side-too-long = "{ $text }" has { $n } characters, and the most is { $most }.
side-cannot-be-shown = "{ $text }" has a character that a terminal cannot show ({ $code }). Type it again without that.
term-twice = "{ $term }" is given twice, with the answers "{ $first }" and "{ $second }". Keep one.
cell-was-changed = The spreadsheet has turned a cell into "{ $text }". Format the column as text, and type it again.
too-many-cells = It has { $n } columns, and a deck has two. Delete the others, or head the two "term" and "answer". In CSV, text with a comma needs quotes.
skipped-headings = Row { $row } was skipped: "{ $term }" and "{ $answer }" are headings.
skipped-titles = The rows up to { $row } were skipped: "{ $term }" and "{ $answer }" are headings.
skipped-anki = The rows up to { $n } were skipped: they are Anki's settings. Any pictures and sounds are left out.
skipped-columns = Only the terms and the answers were read. The other columns were skipped.
skipped-repeats = These rows repeat an item, which is kept once: { $rows }.
read-one-sheet = Only the sheet "{ $sheet }" was read.
missed-of = missed { $missed } of { $asked }
confused-with = often chose { $choice }
term-and-answer = { $term } → { $answer }
hardest-items = The hardest questions
nothing-asked = No question has been answered yet. Play a Quiz with the class, and what it misses will be here.
items =
    { $n ->
        [1] { $n } item
       *[other] { $n } items
    }
ask-remove-deck = Remove the deck "{ $deck }"? Games that were played on it are kept.
review-name = Review { $date }
headings-below-items = These look like headings, but the rows above them look like items. Delete either.
parted-in-doubt = The rows could be split in more than one way. The first was read as { $item }. If that is wrong, put a tab between the sides, or use a workbook.
formats-not-read = A workbook's formats are not read: raised or lowered digits become plain, and 50% becomes 0.5. Check the items with digits, such as { $item }.
class-name-taken = There is already a class called { $class }. Choose another name.
too-many-classes = A teacher can have { $n } classes at most. Remove an old one first.
does-not-teach = { $name } does not teach class { $class }.
which-pupil = Several pupils are called { $name }. Type one of their user names: { $names }
no-such-pupil = { $name } is not a pupil from a class list.
not-in-class = { $name } is not in class { $class }.
ask-take-out-of-all = { $name } is also in another teacher's class, so the account stays. This only takes them out of your classes.
pause-text-too-long = A pause's message can have { $n } characters at most.
usual-pause-text = Look at your teacher
paused = Paused
monday = Monday
tuesday = Tuesday
wednesday = Wednesday
thursday = Thursday
friday = Friday
saturday = Saturday
sunday = Sunday
due-reads-two-ways = "{ $value }" can be read two ways: with the day first, or with the month first. Write year-month-day, as in { $example }, or a weekday's name.
due-is-no-date = "{ $value }" is not a date that can be used. Write year-month-day, as in { $example }, or a weekday's name.
goal-out-of-range = In this game the goal must be from { $least } to { $most }.
too-much-homework = A class can have { $n } pieces of homework at most. Remove an old one first.
class-has-homework = Your class has new homework: { $game }. Find it in the lobby (key e), or use the command: homework { $code }
no-such-homework = No homework has the code { $code }.
homework-of-a-class = That homework is for another class.
homework-was-removed = That homework has been removed.
no-homework = You have no homework.
right-of-all = { $n } of { $all } right
goal-to-finish = play to the end
goal-by-mean = { $amount } or fewer, average of 5 games
goal-at-most = win in { $amount } or less
was-due = was due { $day }
due-today = due today
due-tomorrow = due tomorrow
due-on = due { $day }
your-task = Homework, { $due }. Your goal: { $goal }.
homework-not-yet = Not done yet. Your goal: { $goal }.
homework-done = Your homework is done!
homework-done-late = Your homework is done, after its due day.
mean-of-five = Average of 5 games
best-result = Result
not-started = Not started
tries =
    { $n ->
        [1] 1 try
       *[other] { $n } tries
    }
marks = Marks
marks-column = { $kind } { $code }, { $day }: { $about } ({ $measure })
marks-legend = ( ) not done yet   ! late   * by a program   - not started   # place
marks-done = Done
marks-not-done = Not done
marks-late = Late
marks-by-program = Played by a program
marks-user-name = User name
field-full-name = Full name
by-place = Place
in-seconds = Seconds
workbook-failed = The workbook could not be made: { $cause }
stored-about = Everything that the arcade stores about { $name }
stored-none = nothing stored
stored-classes = Classes
stored-times = The account was made on { $created }, and last used on { $seen }.
stored-password = It has a password, which is stored in a form that nobody can read.
stored-no-password = It has no password.
stored-keys = Fingerprints of SSH keys
stored-settings = Changed settings
stored-status = Roles and restrictions
stored-races = Races entered
stored-tournaments = Tournaments entered
stored-ban = Banned until
stored-in-log = In the log of what teachers and admins did
stored-match = { $started }: { $game } (the arcade's game no. { $match })
stored-unfinished = Not finished
stored-answer = Asked "{ $prompt }", chose "{ $chosen }". The right answer: "{ $right }".
ask-remove-homework = This removes the homework, and its column of marks, for good: { $homework }.
done-by = done by { $n } of { $all }
mean-so-far = Average of 5 games: { $value }, with { $n } still to play and counted as lost
stored-moves = Their moves, each with its time in the game
stored-browsers = Browsers that are signed in, until
no-passwords-over-http = This page is not encrypted (http), so others on the network could read your password. Play as a guest, or sign in by SSH. The host can turn on HTTPS.
signed-out = You have signed out.
type-secret-code = + { hint-sign-in } ► { enter-code } ► { $code }
slip-link = With no terminal, open this in a browser:  { $link }
print-these-slips = Print this page and cut along the lines. Then delete the file, since it holds passwords.
in-a-browser = In a browser
in-a-terminal = In a terminal
or-in-a-browser = Or in a browser: { $link }
password-was-changed = The password has been changed, so this browser is signed out.
coach-waits = The coach waits until the race or the tournament is over.
retry-only-own = You can try again only in a game of your own.
retry-not-here = A race, a tournament board or homework cannot be tried again from the middle.
retry-tomorrow = Others are still playing today's puzzle. You can try it again tomorrow.
no-such-step = That game has no move { $n }.
class-today = { $class } today: { $n } with a result, best { $best }.
class-today-rank = You are #{ $rank } there.
helped = helped
badge-earned = Earned { $when }
badge-not-yet = Not yet
rivals-beaten = { $n } of { $of } beaten
new-in-album = New in your album: { $elements }
many-new-in-album = { $n } more for your album!
puzzles-done = Puzzles { $n }/{ $of }
streak-short = { $n }-day streak
move-number = Move { $n }
new-badge = New badge
badges = Badges
rivals = Rivals
album = Element album
album-explained = Pair an element in { chem-title }, or answer it in { quiz-title }, and it is yours.
coach-no-moments = No move to point out.
was-helped = Played with help, so no badges.
stored-collection = Won in the games below
review-too-long = That game is too long to review: it has over { $n } moves.
retry-too-far = You can try again only within the first { $n } moves.
deck-is-at-stake = Finish your race or tournament on this deck first.
