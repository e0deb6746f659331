## Options

option-choice = --{ $option } no puede ser "{ $value }"; elige entre { $choices }.
option-numbers = --{ $option } no puede ser "{ $value }"; usa números de { $low } a { $high }, como { $example }.
option-size = Tamaño
option-mode = Modo
level-easy = Fácil
level-medium = Medio

## Scores

by-score = Puntos
by-wins = Victorias
by-average = Promedio de 10
by-rating = Rating
points =
    { $n ->
        [1] 1 punto
       *[other] { $n } puntos
    }
fact-score = Puntos
fact-moves = Jugadas
goal-count = { $done } de { $of }
goal-pairs = Parejas
goal-in-place = En su lugar

## Moves

match-over = La partida terminó.
not-your-turn = No es tu turno.
direction-notation = Una jugada es arriba, abajo, izquierda o derecha.
way-up = hacia arriba
way-down = hacia abajo
way-left = a la izquierda
way-right = a la derecha
hint-slide = deslizar

## Cells read aloud

cell-empty = vacía
cell-hidden = boca abajo
cell-open = libre
cell-line = línea
cell-dot = punto

## Grids

option-attempts = Intentos
fact-attempts = Te quedan
cell-off-board = { $cell } está fuera del tablero.
cell-face-up = { $cell } ya está boca arriba.
cell-twice = { $cell } aparece dos veces; elige dos casillas distintas.
cell-one-open = Ya hay una ficha destapada; indica solo una más.
hint-move = mover
hint-turn = destapar
emoji = Emoji
fact-time = Tiempo
moves =
    { $n ->
        [1] 1 jugada
       *[other] { $n } jugadas
    }
level-hard = Difícil
level-perfect = Perfecto
computer-name = { $name } ({ $level })
contest-board = Tablero { $n } del torneo
picks-notation = Una jugada es una casilla como 3,2 (1,1 está abajo a la izquierda), o dos como 1,1 | 3,2.
fact-misses = Fallos
misses =
    { $n ->
        [1] 1 fallo
       *[other] { $n } fallos
    }

## Races

race = Carrera
a-racer = Alguien
finish-solve = gana quien lo resuelva
finish-pairs = gana quien las empareje
homework = Tarea
level-beginner = Inicial
coach-has-nothing = Este juego no tiene repaso.
coach-best-then = La mejor partida llevaba { $n } entonces.
coach-best-was = La mejor partida tiene { $n }, en { $moves } jugadas.
pairs-coach-seen = La pareja de la primera ficha ya se había visto. La ficha está en { $first }, y su pareja en { $twin }.
pairs-coach-summary = El repaso busca fallos en los que la pareja ya se había visto. Cualquier otro fallo fue solo mala suerte.
