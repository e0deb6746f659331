## Setting a table

solo-has-no-rival = { $game } es para una sola persona: no tiene rival, puesto ni reloj.
no-such-level = Este juego no tiene el nivel "{ $level }"; elige entre { $levels }.
one-keyboard-needs = Dos en un teclado solo pueden jugar con --{ $option } { $value }.
two-names = Escribe dos nombres de hasta 16 letras o números, como Ana,Tom.
saving-behind = Ahora no se pueden empezar partidas; inténtalo en un momento.
too-many-sessions = Esta cuenta tiene demasiadas ventanas abiertas; cierra una primero.

## Finding a seat

no-such-table = No hay ninguna mesa con el código { $code }.
match-unreadable = No se puede leer el registro de esa partida.
challenges-you = { $name } te desafía: { $game }
challenge-pause = Espera { $n } segundos antes de desafiar otra vez a { $name }.
challenged-enough = { $name } acaba de recibir muchos desafíos; prueba en un minuto.

## At the table

new-record-by = ¡Nuevo récord! { $name } · { $game } · { $value }

## Table talk

## Rivals

rival-nobody = Jugar
rival-anyone = Buscar rival
rival-friend = Invitar a alguien
rival-named = Desafiar a { $name }
rival-local = Dos en este teclado
rival-bot = Computadora: { $level }
no-longer-waiting = Dejaste de esperar aquí: se acabó el tiempo o entraste desde otra ventana.
play-it-out = El torneo terminó. Acaba tu partida; ya no da puntos.
option-out-of-place = --{ $option } no va con --{ $other } { $value }.
play-alone = A solas

## Races

removed-from-race = Quien organiza te sacó de esta carrera.
race-is-over = Esa carrera ya terminó.
race-not-over = La carrera aún no termina.
race-is-full = Esa carrera está llena. Caben { $n } personas.
race-has-started = La carrera ya empezó.
only-the-host = Solo quien organiza la carrera puede hacer eso.
too-few-racers = Una carrera necesita al menos dos personas.
no-such-racer = En esta carrera no hay nadie que se llame { $name }.
racer-is-safe = { $name } acaba de recibir una carta y está a salvo un momento. Conservas la tuya.
leader-keeps-cards = Nadie corre delante de ti, así que conservas la carta.
