twenty-title = 2048
twenty-blurb = Deslize, junte e forme a peça 2048.
twenty-lesson =
    As setas deslizam todas as peças.
    Duas peças iguais se juntam no dobro.
    Até que número você chega?
twenty-tiny = Mini 3×3
twenty-road = Rumo a 2048
twenty-tiny-road = Rumo a 256
twenty-doubles =
    { $left ->
        [0] Você conseguiu!
        [1] Dobre só uma vez!
       *[other] Dobre { $left } vezes
    }
twenty-rules =
    Cada jogada desliza todas as peças para um lado. Duas peças iguais que se encontram se juntam e você ganha a soma.
    Depois de cada jogada aparece um 2 ou um 4.

    Forme 2048 para vencer e continue para bater o recorde. O jogo acaba quando nada pode se mover.

    Com o mouse, arraste sobre o tabuleiro ou clique perto de um dos lados.
twenty-easy = Fácil 4×4
twenty-medium = Médio 5×5
twenty-hard = Difícil 6×6
twenty-stuck = Nada se move para esse lado.
twenty-slid = Deslizou { $way }: +{ $n }.
twenty-won = 2048! É uma vitória. Continue para bater o recorde.
twenty-tile = Peça de chegada
twenty-finish = { $tile } em menos jogadas
twenty-twist = Na corrida vence quem usa menos jogadas: pense antes de mover.
badge-tile-128 = Peça 128
badge-tile-128-how = Forme a peça 128 no 2048.
badge-four-at-once = Quatro de uma vez
badge-four-at-once-how = Faça quatro junções com uma jogada no 2048.
badge-tile-512 = Peça 512
badge-tile-512-how = Forme a peça 512 no tabuleiro 4×4.
badge-tight-squeeze = Sem espaço
badge-tight-squeeze-how = Forme a peça 256 no tabuleiro 3×3.
badge-tile-2048 = Peça 2048
badge-tile-2048-how = Forme a peça 2048 no tabuleiro 4×4.
twenty-coach-tile = Esta jogada formou a primeira peça { $tile }. O total era então { $n }.
twenty-coach-summary = { $points } em { $moves }.
