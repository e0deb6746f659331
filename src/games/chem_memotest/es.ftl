chem-title = Memotest químico
chem-blurb = Empareja los elementos de tu tablero antes que tu rival.
chem-lesson =
    Destapa dos fichas de tu tablero.
    Si forman pareja, quedan a la vista.
    ¡Halla tus parejas antes que tu rival!
chem-rules =
    Cada cual tiene su tablero, donde cada elemento está dos veces. Destapa dos fichas: si son pareja quedan boca arriba y sigues.
    
    Gana quien primero completa su tablero. En carrera se juega a la vez, y si fallas esperas un segundo. Por turnos, si fallas le toca a tu rival.

    Al empezar un turno puedes recibir una carta. Juégala entre intentos o guárdala.
    Replay perdona tu próximo fallo. Layout mezcla un tablero. Toti lo refleja. Fatality convierte sus filas en columnas.
chem-notation = Una jugada es una ficha como 3,2 (1,1 está abajo a la izquierda), dos como 1,1 | 3,2, o una carta: replay, layout, toti, fatality.

## Options

chem-short = Corto, ~2 min
chem-medium = Medio, ~15 min
chem-long = Largo, ~1 hora
chem-race = Carrera
chem-turns = Por turnos
chem-pairs = Parejas
chem-symbols = Dos símbolos
chem-names = Símbolo y nombre
chem-cards-hit = Las cartas van
chem-hit-rival = Al rival
chem-hit-own = A tu tablero
chem-odds = Probabilidades
chem-odds-replay = Replay (repite) %
chem-odds-layout = Layout (mezcla) %
chem-odds-toti = Toti (espejo) %
chem-odds-fatality = Fatality (invierte) %
chem-odds-over = Las probabilidades de las cartas suman más de 100.
chem-names-need-short = Símbolo y nombre solo se juega en el tablero corto.

## Play

chem-not-held = No tienes ninguna carta { $card }.
chem-mid-attempt = Primero destapa la segunda ficha; las cartas se juegan entre intentos.
chem-all-about = { $element }, { $symbol }, { $number }, { $family }
chem-turned = { $name } destapó { $cell }: { $tile }.
chem-turned-pair = { $name } destapó { $cell }: { $tile }. ¡Pareja!
chem-turned-miss = { $name } destapó { $cell }: { $tile }. Fallo.
chem-drew = { $name } recibió { $card }.
chem-played = { $name } jugó { $card }.
chem-you-played = Jugaste { $card }.
chem-played-own = { $name } jugó { $card }: { $effect }.
chem-played-rival = { $name } jugó { $card } contra { $rival }: { $effect }.
chem-extra = un intento más
chem-shuffled = tablero mezclado
chem-left-right = espejo izquierda-derecha
chem-top-bottom = espejo arriba-abajo
chem-transposed = filas por columnas
chem-resting = espera…
chem-your-board = Tu tablero
chem-board-of = Tablero de { $name }, { $found } de { $pairs } parejas
chem-hand-of = Cartas de { $name }: { $cards }
chem-card = carta
chem-turn-a-tile = Destapa una ficha y mira qué es.
chem-rival-title = Tablero rival
chem-rivals-board = Ese es el tablero de tu rival. El tuyo está a la izquierda.
chem-other-board = Le toca al otro tablero.
chem-word-replay = +1 vez
chem-word-layout = mezcla
chem-word-toti = espejo
chem-word-fatality = invierte
chem-facts = N.º { $number } · { $family }
chem-met = Elementos vistos
chem-list = { $first }, { $second }

## Cards, and playing alone

chem-does-replay = Replay te da otro intento.
chem-does-layout = Layout mezcla { $board }.
chem-does-toti = Toti refleja { $board }.
chem-does-fatality = Fatality invierte { $board }.
chem-own-tiles = tu tablero
chem-their-tiles = el tablero rival
chem-solo = A solas
chem-solo-lesson =
    Destapa dos fichas.
    Si forman pareja, quedan a la vista.
    ¡Halla todas las parejas bien rápido!
chem-solo-rules =
    Cada elemento está dos veces en el tablero. Destapa dos fichas: una pareja queda a la vista, y si fallas esperas un segundo.
    
    Completa el tablero lo antes posible y con pocos fallos.
chem-tiles-ahead = a quien te gana
chem-twist = Las cartas Layout, Toti y Fatality le dan a quien va delante. Replay perdona un fallo.
chem-deck-needs-short = Un mazo se juega solo en el tablero corto.
chem-deck-too-small = Memotest químico necesita un mazo con al menos ocho pares cuyos términos y respuestas sean todos distintos.
chem-pair-terms = Une cada término con su respuesta.
badge-clean-bench = Mesa despejada
badge-clean-bench-how = Encuentra todas las parejas en { chem-title }.
badge-on-fire = En llamas
badge-on-fire-how = Encuentra cinco parejas seguidas en { chem-title }.
badge-full-hand = Mano completa
badge-full-hand-how = Juega los cuatro tipos de carta en una partida de { chem-title }.
badge-big-lab = Gran laboratorio
badge-big-lab-how = Encuentra todas las parejas del tablero medio o largo de { chem-title }.
badge-chem-hard = Como el mercurio
badge-chem-hard-how = Gana a Okto en { chem-title }.
