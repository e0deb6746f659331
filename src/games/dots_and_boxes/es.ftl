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
badge-boxed-in = Todo en cajas
badge-boxed-in-how = Gana una partida de { dots-title }.
badge-two-for-one = Dos por uno
badge-two-for-one-how = Cierra dos cajas con una sola línea.
badge-chain-reaction = En cadena
badge-chain-reaction-how = Llévate ocho cajas en un turno.
badge-clever-gift = Regalo astuto
badge-clever-gift-how = Deja a tu rival las dos últimas cajas de una cadena, y gana igual.
badge-dots-hard = Fuera de la caja
badge-dots-hard-how = Gana a Okto en { dots-title }, con 16 cajas o más.
dots-coach-gift = Esta línea trazó un tercer lado y regaló { $n ->
        [1] una caja
       *[other] { $n } cajas
    }. { $better } aún era segura.
dots-coach-left = Había una caja lista con { $better }. Esta línea dejó { $n ->
        [1] una caja
       *[other] { $n } cajas
    } a su rival.
dots-coach-free-gift = Esta línea regaló { $n ->
        [1] una caja
       *[other] { $n } cajas
    }, pero al final no cuesta nada: ninguna era mejor.
dots-coach-greedy = Llevárselo todo cuesta { $n ->
        [1] una caja
       *[other] { $n } cajas
    } al final. { $better } cede las últimas, y su rival tiene que abrir la siguiente cadena.
dots-coach-cost = Si ambos lados juegan lo mejor, esta línea acaba con { $n ->
        [1] una caja
       *[other] { $n } cajas
    } menos que { $better }.
dots-coach-solved = Se comprobaron todas las líneas, sin ninguna duda.
dots-coach-partly = El repaso es seguro desde la jugada { $from }. Antes, solo se buscaron cajas regaladas.
dots-coach-unsolved = Solo se buscaron cajas regaladas.
