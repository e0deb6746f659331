## Setting a table

solo-has-no-rival = { $game } es para una sola persona: no tiene rival, puesto ni reloj.
no-such-level = Este juego no tiene el nivel "{ $level }"; elige entre { $levels }.
one-keyboard-needs = Dos en un teclado solo pueden jugar con --{ $option } { $value }.
two-names = Escribe dos nombres de hasta 16 letras o números, como Ana,Tom.
names-are-local = Los nombres solo se cambian durante una partida en un mismo teclado.
saving-behind = Ahora no se pueden empezar partidas; inténtalo en un momento.
too-many-sessions = Esta cuenta tiene demasiadas ventanas abiertas; cierra una primero.

## Finding a seat

no-such-table = No hay ninguna mesa con el código { $code }.
table-full = Esa mesa está llena, pero puedes mirarla con: watch { $code }
table-withdrawn = Quien estaba en esa mesa dejó de esperar.
seat-is-kept = Ese puesto está reservado para { $name }.
nothing-to-resume = No tienes ninguna partida así sin terminar.
match-unreadable = No se puede leer el registro de esa partida.
challenges-you = { $name } te reta: { $game }
challenge-lapsed = El reto caducó sin respuesta.
challenge-declined = { $name } rechazó el reto.
challenge-pause = Espera { $n } s antes de retar otra vez a { $name }.
challenged-enough = { $name } acaba de recibir muchos retos; prueba en un minuto.
no-challenge = Ese reto ya no está abierto.

## At the table

only-watching = Solo estás mirando.
not-begun = La partida aún no empezó.
not-over = La partida aún no terminó.
claim-early = Tu rival aún tiene { $n } s para volver.
claim-present = Solo puedes reclamar la victoria si tu rival se fue.
rival-has-left = Tu rival dejó la mesa.
new-record-by = ¡Nuevo récord! { $name } · { $game } · { $value }

## Table talk

talk-hello = ¡Hola!
talk-luck = ¡Buena suerte!
talk-nice = ¡Buena jugada!
talk-oops = ¡Uy!
talk-thinking = Déjame pensar.
talk-close = ¡Por poco!
talk-good-game = ¡Buena partida!
talk-thanks = ¡Gracias!
talk-bye = Tengo que irme.
talk-unknown = Elige una frase por su número.
talk-too-fast = Espera un poco antes de decir más.

## Rivals

rival-nobody = Jugar
rival-anyone = Buscar rival
rival-friend = Invitar a alguien
rival-named = Retar a { $name }
rival-local = Dos en este teclado
rival-bot = Computadora: { $level }
no-hints-here = Las pistas son para partidas contra la computadora o en un solo teclado.
no-longer-waiting = Dejaste de esperar aquí: se acabó el tiempo o entraste desde otra ventana.
no-seat-to-take = Esa mesa es de un torneo o de un puzle diario, así que no tiene asiento libre.
no-rematch-here = El torneo reparte tu próxima partida; entra en él para seguir.
play-it-out = El torneo terminó. Acaba tu partida; ya no da puntos.
