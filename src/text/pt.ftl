## Glue

verbatim = { $text }
joined = { $first } · { $second }
labelled = { $label }: { $value }
decimal = { $whole },{ $tenths }
did-you-mean = { $problem } Você quis dizer "{ $meant }"?
on = Sim
off = Não

## Keys

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Bksp

## Names

name-length = Um nome tem de 2 a 16 caracteres.
name-character = Um nome só pode ter letras latinas, números e _ - .
name-start = Um nome começa com uma letra ou um número.
name-reserved = Esse nome não é permitido; escolha outro.
spaced = { $first } { $second }
sentence = { $text }.
language-name = Português
key-space = Espaço
