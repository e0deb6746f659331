## Around every screen

tab-play = Play
tab-settings = Settings
too-small = Make the window at least { $size }.
press-q-to-quit = Press q to leave the arcade.
ask-quit = Leave the arcade?
stay-here = Stay
leave-arcade = Leave
looking-for-rival = Looking for a rival…
press-to-answer = { $challenge }. Press ! to answer.
accept = Accept
decline = Decline
cancel = Cancel

## Keys

hint-back = back
hint-browse = look around
hint-cancel = cancel
hint-challenge = challenge
hint-change = change
hint-choose = choose
hint-continue = continue
hint-end = end
hint-help = help
hint-jump = jump
hint-leave = leave
hint-leave-at-once = leave at once
hint-next-line = next
hint-next-tab = next tab
hint-not-you = not you?
hint-ok = OK
hint-pause = pause
hint-play = play
hint-profile = profile
hint-quit = quit
hint-repaint = redraw
hint-replay = replay
hint-resign = give up
hint-run = play
hint-scroll = scroll
hint-sign-in = sign in
hint-step = step
hint-type = type
hint-watch = watch
hint-yes = yes
hint-no = no

## Help

help-title = Help
help-general =
    Move with the arrows, hjkl or wasd, and choose with Enter or Space, or just click.
    Escape or q goes back. Tab, or 1 to 5, changes the tab.
    Press + to sign in, and ! to answer a challenge.
help-leaderboards =
    Each player is listed once, with their best result. If two are equal, the quicker game comes first, and then the earlier one.
    
    A rating with a ? can still change a lot. Practice games do not count.

    Choose a row to replay its game.
help-history-tab = Your results in each game are at the top, and every finished game is below. Choose one to watch it again.
help-settings =
    Settings are kept with your account. Automatic follows what your terminal says about itself.

    With a password you can sign in from any computer.
help-watch-tab =
    Choose a table to watch it, or a player to challenge or follow them.
    TV shows the best game that is on. A friend's table is found only by its code.
help-replay-screen = Step with the arrows, jump with the digits or by clicking the bar, or let it play.
help-typing = Press : to type a move. { $notation }

## The lobby

panel-games = Games
panel-for-you = Waiting for you
panel-live = Live now
group-together = TOGETHER
group-solo = SOLO
play-computer = Play the computer
online = { $n } online
no-offers = Open seats, challenges and your unfinished games show up here.
offer-resume = Go on: { $game }
offer-seat = { $name } is waiting: { $game }
offer-own-seat = Your open seat: { $game }
offer-namesake = Is { $name } your account? Sign in

## Watching

watch-tv = TV: the best game on now
find-table = Go to a table by its code
find-player = Find a player by name
challenge-to = Challenge: { $game }
follow-player = Watch their games
see-profile = Profile
replay-of = Replay · match { $match }

## Leaderboards and history

filter-game = Game
filter-by = By
filter-period = Period
name-is-you = { $name } ◄
average-is = average { $value }
profile-of = Profile of { $name }
panel-matches = Finished games

## Settings

setting-theme = Theme
setting-colors = Colours
setting-glyphs = Characters
setting-animation = Animations
off-for-all = Off on this server
setting-bell = Sound
setting-mouse = Mouse
setting-challenges = Challenges
setting-talk = Table talk
theme-dark = Dark
theme-light = Light
theme-contrast = High contrast
theme-colorblind = Colour-blind
automatic = Automatic
depth-full = Millions
depth-indexed = 256
depth-basic = 16
depth-mono = None
glyphs-all = All
glyphs-ascii = ASCII only
panel-sample = Sample
sample-explained = With millions of colours the band is smooth. If anything looks broken, choose fewer colours or ASCII.

## Accounts

guest-explained = You are { $name }, a guest. Your games are cleared a day after your last visit.
guest-ticket = Secret way back in: { $code }
not-you-explained = You are { $name }. Someone else can sign in here for this visit only.
sign-in-as-other = Sign in as someone else
sign-in-explained = No password yet? Connect with your own SSH key (ssh -i), or ask your teacher.
sign-up-explained = A password has 8 characters or more. With it you can sign in on any computer.
name-explained = Everyone can see it, so do not use your full name.
enter-code = Enter a secret code
code-explained = A guest's code for getting back in, or a code for linking this computer's key.
set-password = Set a password
change-password = Change my password
password-saved = Your password is saved.
my-keys = My SSH keys
keys-explained =
    { $n ->
        [1] Your account has 1 key.
       *[other] Your account has { $n } keys.
    }
link-another = Link another computer's key
link-this = Link this computer's key
link-this-warning = Anyone who uses this computer's key will then be signed in as you. Do not link a key that others share.
remove-key = Remove { $key }
remove-key-warning = That key will no longer open this account.
remove = Remove it
delete-account = Delete my account
delete-explained = This erases your name, scores and settings for good. To be sure, type your name.
field-current = Current password
field-new-password = New password
field-password-if-any = Password, if you have one
field-sides = Two names, as in Ana,Tom
field-move = Move

## Setting up

panel-new-game = New game
panel-best = Best
setup-level = Computer
setup-clock = Clock
clock-value = { $minutes } min, +{ $seconds } s a move
setup-names = Names
setup-ranked = This game counts for the leaderboard.
setup-practice = Practice: it goes in your history, but on no leaderboard.
setup-guest-practice = Practice, since you are a guest. Sign in to get a rating.
has-unfinished = You have an unfinished game: { $game }
go-on-with-it = Go on with it
end-and-start = Keep its score and start a new one
drop-and-start = Give it up and start a new one
waiting-for-friend = Waiting for your friend…
friend-can-type = A friend can join by typing:
wait-computer = Play the computer instead
wait-browse = Look around while you wait

## At a table

table-heading = { $game } · table { $code } · { $kind }
ranked = ranked
card-your-turn = YOUR TURN
card-thinking = thinking…
saving = Saving…
press-to-claim = Press v to win. { $name } has not come back.
won-play-on = You have won! Play on for a record.
cheer-win = YOU WIN!
cheer-best = NEW BEST
cheer-record = RECORD!
cheer-winner = WINNER!
cheer-loss = GOOD TRY
cheer-draw = A DRAW
cheer-over = THE END
kind-words = Every game makes you better.
was-practice = This one was just practice.
best-before = Your best before: { $value }
button-again = Play again
button-rematch = Rematch
button-next-game = Next game
button-leave = Leave
next-to-beat = Next to beat
target-own = Your best
to-go = { $n } to go!
card-to-move = to move
cue-your-turn = Your turn
cue-wait = Wait
cue-ready = Get ready
starts-in = Starts in { $n }
how-to-play = How to play
just-play = Just play, or press ? for more.
keep-this-record = Press + to keep it under your name.
ask-leave-match = Leave the table? Your seat is kept for { $n } seconds.
ask-leave-solo = Leave this game?
keep-playing = Keep playing
keep-for-later = Keep it for later
leave-for-now = Leave for now
end-game = End it and record the score
resign = Give up
ask-phrase = Say:
talk-mute = (Mute this table)
talk-unmute = (Hear this table again)
close = Close
games-kept = Your games are saved.
no-clock = No clock
race-on = Go!
hint-mistake = next mistake
help-mistakes = A ? marks a move that threw away a win or a draw.
hint-leaderboard = leaderboard
hint-next-game = next game
hint-start = start
hint-take-part = take part
press-to-go-on = Press Enter to play on.
press-for-board = Enter: play board { $n } of { $boards }
which-tournament = Which tournament?
ask-end-tournament = End the tournament now?
end-tournament = End it
join-with-code = Join with this code
time-left = Time left
help-arena =
    When you finish a game, you get another rival. A win is 2 points and a draw 1.
    
    Games that are still going when time is up do not count.
help-contest = Everyone gets the same boards in the same order. Play as many as you like: your best one counts.
help-contest-by-mean = Everyone gets the same five boards, and the lowest average wins. A board that you lose or do not play counts as one more than the attempts allowed.
daily-explained = The same board for everyone, and one try a day.
help-daily-screen = Each solo game has a new board at midnight. Finish it every day to build a streak. After your try you can replay the others'.
account-needed = For this you need an account of your own.
see-your-slip = Your name and password are on the slip from your teacher.
offer-tournament = Tournament: { $game }
offer-podium = Podium: { $game }
my-class = My class
class-heading = Class { $class }
pupils-online = { $n } of { $all } online
panel-lesson = Lesson
panel-pupils = Pupils
no-pupils = This class has no pupils yet. Choose "Add pupils" and paste your class list. Each pupil gets an account, and you get their slips to print.
filter-class = Class
everyone = Everyone
new-tournament = New tournament
make-tournament = Make it
setup-minutes = Minutes
setup-for = For
people = people
tell-class = Tell the class
field-notice = Notice
export-results = Export every game
export-explained =
    To save this as a file on your computer, copy this line into another terminal window:
    
    { $line }
ask-limit = Until midnight the class may play:
reset-password = Give a new password
mute-pupil = Mute
unmute-pupil = Unmute
help-class-screen =
    A green dot marks a pupil who is online, and × one who is muted. Choose a pupil to watch them, give them a new password, correct their name or move them.
    
    A new race or tournament opens on the projector's screen, where Enter starts it. Full names stay hidden after that, until you press n.
offer-way-back = Cut off? Type your code
daily-for-guests = One try a day, so you will need an account.
friend-in-arcade = Or in the arcade: { $tab } ► { $row }
tab-leaderboards-short = Top
rival-countdown = { $name } has left. If they are not back in { $n } s, you may claim the win.
hint-coming = Thinking of a hint…
all-games = All

## Races

host-a-race = Host a race
open-race = Open the race
setup-part = You will
part-racer = race too
part-watcher = only watch
programs-too = programs too
nothing-to-race = None of the games that are on can be raced.
your-open-race = You already host a race: { $game }.
which-race = Which race?
press-to-start = Press Enter when everyone has come.
waiting-for-racers = Share the code: a race needs two players.
is-ahead = { $name } leads!
neck-and-neck = Neck and neck!
have-finished = { $n } at the finish
nobody-got-going = It ended before anyone got going.
cheer-finish = Finish!
button-lanes = See the race
hint-lanes = lanes
hint-back-to-board = back to your board
hint-race-again = race again
hint-remove = remove someone
hint-end-race = end the race
ask-end-race = End the race now, for everyone?
end-race = End the race
ask-remove = Who should be taken out of this race?
ask-give-up-race = Give up? You keep the progress that you have made, but cannot finish.
help-race-screen =
    Everyone starts at once, each on a board of their own. Those who finish come first, and the rest follow by how far they got.
    The race ends when all have finished, when its time is up, or when its host ends it.
still-racing = { $n } still racing
go-to-it = Go back to it
end-and-host = End it and host another

## Decks, and what a class misses

button-practise = Practise my misses
decks = Decks
what-they-miss = What they miss
new-deck = A new deck
new-by-pasting = + New: paste a list
new-by-typing = + New: type it
new-by-ticking = + New: tick elements
typing-explained = Type each term with its answer, in any subject: a country and its capital, a verb and its meaning, 7×8 and 56. Each is saved as you enter it.
ticking-explained = Tick elements on the periodic table. Each becomes a symbol with its name, in each pupil's own language.
paste-again = Correct the list and paste it again.
tick-some = Tick an element first, with Space or a click.
ticked = Ticked: { $n }
hint-tick = tick
hint-save = save
hint-family = family
hint-row = row
hint-correct = correct
field-deck-name = Its name, as the class will see it
deck-name-taken = The class already has a deck "{ $deck }".
field-term = Term
field-answer = Answer
new-item = A new item
correct-item = Correct the item
items-so-far = Saved so far: { $n }. Press Esc when you are done.
ask-remove-item = Remove { $item }?
remove-it = Remove it
replace-it = Replace it
ask-share-with = Which class gets a copy?
ask-replace-deck = Class { $class } already has a deck "{ $deck }". Replace it with this one?
deck-shared = Class { $class } now has a copy of "{ $deck }". If you change this one, share it again.
race-in = Class race: { $game }
try-in = Try it myself: { $game }
copy-deck = Make a copy that I can change
add-by-typing = Type more items
add-by-pasting = Paste more items
add-by-ticking = Tick elements
share-deck = Share with another class
rename-deck = Rename
remove-deck = Remove the deck
copy-to-change = This deck is everybody's. Make a copy to change it.
help-decks-screen =
    A deck is a list of terms with their answers. Your class finds its decks under Deck, when it sets up Quiz or Chem Memotest. No other class sees them.

    Press Enter on a deck to race on it, try it, add to it or share it. Go right to its items to correct or remove one. Changes are saved at once, and games already played stay as they were.
filter-pupil = Who
whole-class = The whole class
all-decks = All decks
panel-show = Show
panel-missed = Missed / asked
hint-make-review = make a deck of these
review-made = Here is a deck of the most missed. Press Enter to use it.
help-misses-screen =
    Each line is something that your pupils were asked in Quiz, the most missed first. The solid part of its bar is how often it was missed at the first try.

    Press m for a new deck of the most missed, to race on or to practise.
hint-remove-item = remove
any-key-begins = Press any key to begin.
what-to-paste = Copy two columns, terms and answers, from a spreadsheet or from Quizlet's export.
how-to-paste = Paste them now, with Ctrl-Shift-V, Shift-Insert or Cmd-V. If they appear and nothing more happens, press Ctrl-D.
deck-saved = Saved: { $items }.
first-item-is = The first row became the item { $item }. If that is a heading, remove it from the list.
copy-of = { $deck } (copy)
hint-empty-it = empty
ask-drop-ticks = Leave without saving these ticks?
drop-ticks = Leave without saving
game-waits-for-you = If you were playing, your game will wait for you.
hint-unpause = end pause
text-above = You can select, copy or print the text above; scroll up to see all of it. Press Enter to go back.
press-in-lobby = Press { $key } in the lobby
starts-after-pause = The race starts when the pause ends
cheer-homework = Done!
goal = Goal
goal-reached = Goal reached
my-homework = My homework
setup-due = Due
set-homework = Set the homework
new-homework = New homework
no-solo-games = No game for one player is switched on in this arcade.
help-homework-screen = Homework can be tried again and again, and the best try counts. In Mastermind and Memory the average of the last 5 games counts instead, and a game that is lost or not played yet counts as one more than the limit. Only the pupil and their teachers see the results.
homework-explained = Choose a game, a goal and a day. Pupils find the homework in their lobby, and Marks shows how they did.
homework-is-set = The homework is set: { $homework }.
see-who-did-it = See who has done it
try-homework = Try it yourself
pause-class = Pause the class
end-pause = End the pause
pause-explained = This covers every pupil's screen and stops their games, until you press p or the pause ends by itself.
add-pupils = Add pupils
manage-classes = Classes and next year
new-class = New class
rename-class = Rename this class
remove-class = Remove this class
no-class-yet = You have no class yet. Type a name for your first one, such as 5B.
new-class-explained = Type its name, such as 6B. Then you can add new pupils, or those of another of your classes.
rename-class-explained = The class keeps its pupils, decks, homework and marks.
hint-show-names = show names
hint-hide-names = hide names
panel-pupils-hidden = Pupils · full names hidden
show-names-first = That shows full names, which are hidden. If nobody else can see your screen, press n first.
paste-a-list = Paste a class list
type-a-name = Type one name
add-whole-class = Add everyone from { $class }
new-slips = Replace lost slips
ask-new-slips = Pupils who have never signed in get new slips, and their old ones stop working. To help anyone else, choose them in the list and give them a new password.
no-slips-needed = Done. Nobody needs a new slip.
ask-add-whole-class = Pupils of { $from } who will also be in { $to }: { $n }. They keep their accounts and their games.
ask-keep-accounts =
    { $n ->
        [1] Another of your classes also has a pupil called { $name }. Is it the same pupil?
       *[other] { $n } of these names are also in another of your classes, such as { $name }. Are they the same pupils?
    }
keep-accounts = Yes: use the same accounts
make-new-accounts = No: make new accounts
already-in-class = The class already has a pupil with that name. If this is another, add a middle name or a number.
how-to-paste-a-list = Copy the pupils' names from a spreadsheet or your school's system, one pupil on each line, and paste them here. Headings and other columns may stay. You can also type the names, and then press Ctrl-D. Nothing is made until you have checked the list.
will-be-made = New accounts to make: { $n }. Pupils who already have one: { $known }. Press Enter to add them, or Esc to change the list.
add-them = add them
hint-as-text = all as text
hint-slips-to-print = slips to print
slips = Slips
slip-user = USER-NAME
slips-explained = These passwords are shown only now. Press Enter to get the slips, to print and cut up. Each pupil types: { $line }
panel-new-pupils = New pupils
panel-slips = Pupil · user name · password
panel-remarks = Notes on the list: { $n }
correct-full-name = Correct the full name
add-to-class = Add to another class
move-to-class = Move to another class
now-also-in = { $name } is now also in class { $class }.
now-in = { $name } is now in class { $class }.
take-out-of-class = Take out of this class
ask-take-out = Take { $name } out of { $class }? They keep their account and their other classes.
ask-take-out-of-last = { $class } is the only class of { $name }. Their account will stay, but only an admin can then add it to a class or delete it.
see-what-is-stored = Print what is stored about them
delete-pupil = Delete the account
hint-save-file = save as a file
no-marks = No marks yet. Each homework, class race and tournament gets a column here.
help-marks-screen = Homework shows the result that counts. A race shows the pupil's place, or in Quiz their score, and a tournament their points or result. Under each heading is how many have done it.
ask-leave-slips = You cannot come back to these passwords. Have you printed them, or written them down?
not-yet = Not yet
yes-go-back = Yes, go back to the class
change-due-day = Change the due day
in-other-classes = Also in another of your classes: { $names }
sign-out = Sign out
scan-to-join = Scan to join
look-in-downloads = Look for { $file } in your downloads.
download-by-link =
    To get the file in a browser, open this link before you go back. It works once, for { $n } minutes:
    
    { $link }
upload-by-link =
    Open this link in a browser and choose the file, while this page stays open. It works once, for { $n } minutes:
    
    { $link }
hint-from-a-file = upload a file
field-paste-here = Paste or type here
paste-or-upload-a-list = Paste or upload a class list
how-to-upload-a-list = Choose a file from your school's system or a spreadsheet, or paste or type the pupils' names here, one on each line. Headings and other columns may stay. Nothing is made until you have seen the result.
sign-in-in-browser = No password yet? Ask your teacher, or sign up. If you play by SSH, set one there in Settings.
quitting-signs-out = That signs you out, unless you asked to be remembered.
help-touch = Tap what you want, or swipe. Each key that works now is a button beside the screen.
hint-share-link = share the link
tab-profile = Profile
hint-history = history
hint-open-part = open
hint-coach = coach
hint-next-rival = next rival
hint-challenge-rival = challenge
hint-coach-next = next
hint-retry = try from here
button-next-rival = Next rival
button-better = Show the better move
button-next = Next
button-done = Done
button-retry = Try from here
coach = Coach
coach-thinks = Looking through the game.
coach-moments =
    { $n ->
        [1] One moment is worth a look.
       *[other] { $n } moments are worth a look.
    }
coach-played = Played
coach-better = Better
chart-this-game = This game
chart-best-game = Best game
help-coach = The coach shows the moves that mattered, first as they were played and then with a better one. Press r to play on from just before a move, as practice.
help-profile-tab = Choose a panel to see more: every finished game, the rivals, the badges, or the album.
help-fair = Badges and rivals count finished games that you played by yourself: with no hint, undo or second try, and not with two at one keyboard.
help-rivals-page = Each rival is stronger than the one before. You may challenge any of them, at any time.
help-album-page = The heaviest elements come up only in { quiz-title }, on the deck of all the elements.
element-number = Element { $n }
profile-games =
    { $n ->
        [1] 1 game
       *[other] { $n } games
    }
profile-wins =
    { $n ->
        [1] 1 win
       *[other] { $n } wins
    }
profile-bests = Bests and history
new-badges = { $n } new badges
badge = Badge
card-rival = Rival
beat-rival = Beat { $name }
help-has-a-price = With a hint or an undo, this game earns no badge and beats no rival.
coach-instead = Here is the board with the better move.
coach-well-won = Well won!
button-puzzles = More puzzles
nothing-typed = None
hint-other-board = another board
