only-while-waiting = Eso solo sirve mientras esperas rival, y no en un torneo.
nobody-listens = No hay nadie más aquí para oírlo.

word-claim = reclamar
word-again = otra
word-computer = computadora
word-say = decir
word-hint = pista
word-names = nombres A,B
word-resign = rendirse

names-are-local = Los nombres solo se cambian durante una partida en un mismo teclado.
table-full = Esa mesa está llena, pero puedes mirarla con: watch { $code }
table-withdrawn = Quien estaba en esa mesa dejó de esperar.
seat-is-kept = Ese puesto está reservado para { $name }.
nothing-to-resume = No hay ninguna partida tuya sin terminar a la que volver.
challenge-lapsed = Nadie respondió al desafío a tiempo.
challenge-declined = { $name } rechazó el desafío.
no-challenge = Ese desafío ya no está abierto.
only-watching = Solo estás mirando.
not-begun = La partida aún no empezó.
not-over = La partida aún no terminó.
claim-early = Tu rival aún tiene { $n } segundos para volver.
claim-present = Solo puedes reclamar la victoria si tu rival se fue.
rival-has-left = Tu rival dejó la mesa.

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
no-hints-here = Las pistas son para partidas contra la computadora o en un solo teclado.
no-seat-to-take = Esa mesa no tiene puesto para otra persona.
no-rematch-here = Tu próxima partida está en el torneo. Vuelve a él para seguir jugando.

hint-again = otra vez
hint-claim = reclamar victoria
hint-computer = computadora
hint-names = nombres
hint-rematch = revancha
hint-say = decir
ask-resign = ¿Quieres rendirte?
ask-end = ¿Terminar la partida? Tus puntos se guardan.
hint-hint = pista
hint-practise = practicar fallos
word-practise = practicar
nothing-to-practise = No hay fallos que practicar.
table-is-paused = Esta partida se detuvo porque una clase está en pausa. Los relojes no corren.
table-goes-on = Terminó la pausa y la partida sigue.
hint-undo = deshacer
word-undo = deshacer
nothing-to-undo = Todavía no tienes ninguna jugada para deshacer.
no-undo-in-game = En este juego no se pueden deshacer jugadas.
no-undo-here = Solo puedes deshacer una jugada contra la computadora o en un mismo teclado.
took-back =
    { $n ->
        [1] Se deshizo una jugada.
       *[other] Se deshicieron { $n } jugadas.
    }
