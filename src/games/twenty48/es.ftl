twenty-title = 2048
twenty-blurb = Desliza, une y forma la ficha 2048.
twenty-lesson =
    Las flechas deslizan todas las fichas.
    Dos fichas iguales se unen en su doble.
    ¿Hasta qué número llegarás?
twenty-tiny = Mini 3×3
twenty-road = Rumbo a 2048
twenty-tiny-road = Rumbo a 256
twenty-doubles =
    { $left ->
        [0] ¡Lo lograste!
        [1] ¡Duplica una vez!
       *[other] Duplica { $left } veces
    }
twenty-rules =
    Cada jugada desliza todas las fichas hacia un lado. Dos fichas iguales que chocan se unen y ganas su suma.
    Tras cada jugada aparece un 2 o un 4.

    Forma 2048 para ganar y sigue para batir el récord. La partida termina cuando nada puede moverse.

    Con el ratón, arrastra sobre el tablero o haz clic cerca de un lado.
twenty-easy = Fácil 4×4
twenty-medium = Medio 5×5
twenty-hard = Difícil 6×6
twenty-stuck = Nada se mueve hacia ese lado.
twenty-slid = Deslizó { $way }: +{ $n }.
twenty-won = ¡2048! Es una victoria. Sigue para batir el récord.
twenty-tile = Ficha de meta
twenty-finish = { $tile } en menos jugadas
twenty-twist = En una carrera gana quien usa menos jugadas: piensa antes de mover.
badge-tile-128 = Ficha 128
badge-tile-128-how = Forma la ficha 128 en 2048.
badge-four-at-once = Cuatro a la vez
badge-four-at-once-how = Haz cuatro uniones con una jugada en 2048.
badge-tile-512 = Ficha 512
badge-tile-512-how = Forma la ficha 512 en el tablero 4×4.
badge-tight-squeeze = Sin espacio
badge-tight-squeeze-how = Forma la ficha 256 en el tablero 3×3.
badge-tile-2048 = Ficha 2048
badge-tile-2048-how = Forma la ficha 2048 en el tablero 4×4.
twenty-coach-tile = Esta jugada formó la primera ficha { $tile }. El total era entonces { $n }.
twenty-coach-summary = { $points } en { $moves }.
