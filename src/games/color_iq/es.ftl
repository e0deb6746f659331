color-title = Color IQ
color-blurb = Mira los colores un instante y vuelve a ordenarlos.
color-lesson =
    Los colores se ven solo un instante.
    Luego elige dos casillas y cámbialas.
    Devuelve cada color a su lugar.
color-classic = Clásico
color-journey = Viaje
color-answer = En orden
color-as-left = Al final
color-rules =
    Ves un instante una cuadrícula de tonos en orden y luego se mezcla. Déjala como estaba.
    Elige dos casillas para intercambiarlas o arrastra una sobre otra. Cada cambio gasta una jugada.

    Si la ordenas, pasas de nivel; si te quedas sin jugadas, se acaba el juego.
    Otros trae colores nuevos. Reiniciar vuelve a mostrar estos, con todas las jugadas. Volver sale al menú y guarda la partida.
color-notation = Una jugada son dos casillas, como 1,1 | 3,2 (1,1 está abajo a la izquierda), o azar, o reiniciar.
color-pins = Esquinas fijas
color-pinned = Las esquinas están fijas.
color-by-levels = Niveles
color-levels =
    { $n ->
        [1] 1 nivel
       *[other] { $n } niveles
    }
color-level = Nivel
color-moves-left = Jugadas restantes
color-swapped = Cambió { $first } por { $second }.
color-cleared = ¡Nivel { $n } superado!
color-dealt = La cuadrícula se mezcló de nuevo.
color-as-numbers = Aquí los tonos son números. Ordénalos, con el 1 arriba a la izquierda.
color-ready = Pulsa Enter y mira bien.
color-remember = ¡Recuérdalo!
color-not-begun = Esperando el primer cambio.
color-look = mirar
color-pick = elegir
color-back = Al menú
color-random = Otros
color-reset = Reiniciar
color-sure = Pulsa otra vez para empezar de nuevo. Perderás tus cambios.
color-in-order = Ordena los números.
color-one-for-all = En una carrera todo el mundo tiene los mismos colores. Con Reiniciar empiezas de nuevo.
color-twist = La carrera es un solo nivel, igual para todo el mundo. Reiniciar lo empieza de nuevo.
badge-true-colors = Colores en orden
badge-true-colors-how = Supera un nivel de { color-title }.
badge-sharp-eye = Buen ojo
badge-sharp-eye-how = Supera un nivel de { color-title } con el mínimo de cambios.
badge-over-the-rainbow = Todo el arcoíris
badge-over-the-rainbow-how = Supera cinco niveles de { color-title } en una partida, sin esquinas fijas.
color-coach-level = El nivel { $level } se puede hacer con { $fewest } cambios. Cambios hechos: { $swaps }.
color-coach-wasted = Este fue el primero que no ayudó. Otro habría puesto un color en su sitio.
color-coach-summary = Cambios en los niveles superados: { $swaps }. El mínimo posible: { $fewest }.
color-coach-uncleared = Esta vez no se superó ningún nivel. El primero se puede hacer con { $fewest } cambios.
