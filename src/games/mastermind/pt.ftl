master-title = Jogo da Senha
master-blurb = Descubra o código secreto pelas pistas.
master-lesson =
    Adivinhe os 4 pinos. Nenhum se repete.
    Dica preta: pino certo, no lugar certo.
    Dica branca: pino certo, em outro lugar.
master-secret-rule = SEGREDO · sem repetir
master-pick-more = Mais { $n }
master-try-it = Testar
master-tried = Você já tentou isso. Repita se quiser mesmo.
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
master-finish = vence quem achar o código
master-twist = Cada pessoa tem o seu código. Um palpite errado custa dois segundos.
badge-code-cracked = Código decifrado
badge-code-cracked-how = Descubra o código secreto no { master-title }.
badge-pure-logic = Pura lógica
badge-pure-logic-how = Descubra um código com palpites que combinem todos com as pistas anteriores.
badge-master-key = Chave mestra
badge-master-key-how = Descubra um código de oito cores em cinco palpites ou menos.
master-coach-found = Esse é o código!
master-coach-left =
    { $n ->
        [1] Depois deste palpite só restava um código possível.
       *[other] Depois deste palpite restavam { $n } códigos possíveis.
    }
master-coach-ruled-out = A pista { $n } já o descartava. { $clue } Um código que combina com todas é { $better }.
master-coach-summary = No início havia { $codes } códigos possíveis. { $n ->
        [0] Cada palpite combinou com as pistas anteriores.
        [1] Um palpite contrariou uma pista anterior.
       *[other] { $n } palpites contrariaram uma pista anterior.
    }
