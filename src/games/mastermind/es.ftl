master-title = Mastermind
master-blurb = Descifra el código secreto con las pistas.
master-lesson =
    Adivina las 4 fichas. Ninguna se repite.
    Pista negra: una está en su lugar.
    Pista blanca: una está en otro lugar.
master-secret-rule = SECRETO · sin repetir
master-pick-more = Elige { $n } más
master-try-it = Probar
master-tried = Ya probaste eso. Repítelo si de verdad quieres.
master-rules =
    El secreto son cuatro símbolos sin repetir. Cada intento da una pista negra por cada símbolo en su lugar y una blanca por cada uno que va en otro.
    Las pistas no dicen cuál es cuál.

    Tu intento puede repetir símbolos. Descubre el código antes de quedarte sin intentos.
master-notation = Un intento son cuatro números, como 1234, o letras, como abcd.
master-colors = Colores
master-n-colors = { $text } colores
master-symbols = Símbolos
master-letters = Letras
master-digits = Números
master-by-guesses = Intentos
master-guesses =
    { $n ->
        [1] 1 intento
       *[other] { $n } intentos
    }
master-length = Un intento tiene exactamente cuatro símbolos.
master-beyond = Los símbolos van del 1 al { $n }.
master-pegs = { $guess }: negras { $black }, blancas { $white }.
master-secret-was = El secreto era { $code }.
master-black = en su lugar
master-white = en otro lugar
master-symbol = símbolo
master-guess = probar
master-erase = borrar
master-finish = gana quien halle el código
master-twist = Cada cual tiene su propio código. Un intento fallido cuesta dos segundos.
badge-code-cracked = Código descifrado
badge-code-cracked-how = Descubre el código secreto en { master-title }.
badge-pure-logic = Pura lógica
badge-pure-logic-how = Descubre un código con intentos que encajen todos con las pistas anteriores.
badge-master-key = Llave maestra
badge-master-key-how = Descubre un código de ocho colores en cinco intentos o menos.
master-coach-found = ¡Ese es el código!
master-coach-left =
    { $n ->
        [1] Tras este intento solo quedaba un código posible.
       *[other] Tras este intento quedaban { $n } códigos posibles.
    }
master-coach-ruled-out = La pista { $n } ya lo descartaba. { $clue } Un código que encaja con todas es { $better }.
master-coach-summary = Al principio había { $codes } códigos posibles. { $n ->
        [0] Cada intento encajó con las pistas anteriores.
        [1] Un intento contradijo una pista anterior.
       *[other] { $n } intentos contradijeron una pista anterior.
    }
