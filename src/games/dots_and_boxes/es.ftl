dots-title = Puntos y cajas
dots-blurb = Cierra una caja, anótala y vuelve a jugar.
dots-lesson =
    Por turnos, une dos puntos.
    Si cierras una caja, es tuya y sigues.
    Gana quien tenga más cajas.
dots-boxes = Cajas
dots-rules =
    Por turnos, une dos puntos vecinos. Quien traza el cuarto lado de una caja se la queda y vuelve a jugar.
    Cuando no quedan cajas, gana quien tiene más.

    Las flechas llevan un lápiz de punto en punto y Enter traza su último paso.
    Con el ratón, haz clic en dos puntos o en el espacio entre ellos.
dots-notation = Una jugada son dos puntos, como a1-b1.
dots-across = Puntos de ancho
dots-down = Puntos de alto
dots-not-neighbours = Esos puntos no son vecinos.
dots-drawn = { $line } ya está trazada.
dots-drew = { $name } trazó { $line }.
dots-took = { $name } trazó { $line } y cerró una caja.
dots-took-streak = { $name } trazó { $line }: RACHA de { $n } cajas.
dots-streak = RACHA
dots-in-a-row = RACHA: ¡{ $n } cajas seguidas!
dots-key = X es { $first }, con { $x }. O es { $second }, con { $o }.
dots-draw = trazar
