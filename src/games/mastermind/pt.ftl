master-title = Senha
master-blurb = Descubra o código secreto pelas pistas.
master-rules =
    O segredo são quatro símbolos sem repetição. Cada palpite dá um pino preto por símbolo no lugar certo e um branco por símbolo que fica em outro lugar.
    Os pinos não dizem qual é qual.

    Seu palpite pode repetir símbolos. Descubra o código antes de as tentativas acabarem.
master-notation = Um palpite são quatro números, como 1234, ou letras, como abcd.
master-colors = Cores
master-n-colors = { $text } cores
master-symbols = Símbolos
master-letters = Letras
master-digits = Números
master-by-guesses = Palpites
master-guesses =
    { $n ->
        [1] 1 palpite
       *[other] { $n } palpites
    }
master-length = Um palpite tem exatamente quatro símbolos.
master-beyond = Os símbolos vão de 1 a { $n }.
master-pegs = { $guess }: pretos { $black }, brancos { $white }.
master-secret-was = O segredo era { $code }.
master-black = lugar certo
master-white = outro lugar
master-symbol = símbolo
master-guess = testar
master-erase = apagar
master-secret = Segredo
