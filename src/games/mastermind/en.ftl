master-title = Mastermind
master-blurb = Crack the secret code from the pegs.
master-lesson =
    Guess the 4 secret pegs. None repeats.
    A black clue: right peg, right place.
    A white clue: right peg, wrong place.
master-secret-rule = SECRET · no repeats
master-pick-more = Pick { $n } more
master-try-it = Guess
master-tried = You already tried that. Send it again if you really want to.
master-rules =
    The secret is four symbols, none repeated. Each guess earns a black peg for every symbol in the right place, and a white peg for every one that belongs elsewhere.
    The pegs do not say which is which.

    Your guess may repeat a symbol. Find the code before your attempts run out.
master-notation = A guess is four digits, as in 1234, or letters, as in abcd.
master-colors = Colours
master-n-colors = { $text } colours
master-symbols = Symbols
master-letters = Letters
master-digits = Digits
master-by-guesses = Guesses
master-guesses =
    { $n ->
        [1] 1 guess
       *[other] { $n } guesses
    }
master-length = A guess has exactly four symbols.
master-beyond = The symbols are 1 to { $n }.
master-pegs = { $guess }: { $black } black, { $white } white.
master-secret-was = The secret was { $code }.
master-black = right place
master-white = wrong place
master-symbol = symbol
master-guess = guess
master-erase = erase
master-finish = first to crack the code
master-twist = Each racer has a code of their own. A wrong guess costs two seconds.
badge-code-cracked = Code cracked
badge-code-cracked-how = Find the secret code in Mastermind.
badge-pure-logic = Pure logic
badge-pure-logic-how = Crack a code with guesses that all fit the earlier clues.
badge-master-key = Master key
badge-master-key-how = Crack a code of eight colours in five guesses or fewer.
master-coach-found = That is the code!
master-coach-left =
    { $n ->
        [1] After this guess, only one code was still possible.
       *[other] After this guess, { $n } codes were still possible.
    }
master-coach-ruled-out = Clue { $n } had ruled this out. { $clue } A code that fits every clue is { $better }.
master-coach-summary = At first { $codes } codes were possible. { $n ->
        [0] Every guess fitted the clues before it.
        [1] One guess went against an earlier clue.
       *[other] { $n } guesses went against an earlier clue.
    }
