## Glue

verbatim = { $text }
joined = { $first } · { $second }
labelled = { $label }: { $value }
decimal = { $whole },{ $tenths }
did-you-mean = { $problem } ¿Quisiste decir "{ $meant }"?
on = Sí
off = No

## Keys

key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Retr

## Names

name-length = Un nombre tiene de 2 a 16 caracteres.
name-character = Un nombre solo lleva letras latinas, números y _ - .
name-start = Un nombre empieza con una letra o un número.
name-reserved = Ese nombre no está permitido; elige otro.
spaced = { $first } { $second }
sentence = { $text }.
language-name = Español
key-space = Espacio
