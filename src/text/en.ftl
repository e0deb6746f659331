## Glue

verbatim = { $text }
joined = { $first } · { $second }
labelled = { $label }: { $value }
decimal = { $whole }.{ $tenths }
did-you-mean = { $problem } Did you mean "{ $meant }"?
on = On
off = Off

## Keys

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Bksp

## Names

name-length = A name has 2 to 16 characters.
name-character = A name may have only Latin letters, digits and _ - .
name-start = A name starts with a letter or a digit.
name-reserved = That name is not allowed; choose another.
spaced = { $first } { $second }
sentence = { $text }.
language-name = English
key-space = Space
