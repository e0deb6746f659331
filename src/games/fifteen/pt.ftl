fifteen-title = Jogo do 15
fifteen-blurb = Deslize as peças até colocá-las em ordem.
fifteen-rules =
    Coloque as peças em ordem, com o 1 no alto à esquerda e o vazio embaixo à direita.
    As que estão no lugar ficam verdes.

    As setas movem o vazio; um ajuste faz com que empurrem as peças. Clique em uma peça alinhada com o vazio para deslizar a fileira toda.
fifteen-notation = Uma jogada é para onde vai o vazio: cima, baixo, esquerda ou direita.
fifteen-arrows = Setas
fifteen-move-gap = Movem o vazio
fifteen-push-tiles = Empurram peças
fifteen-edge = O vazio está na borda.
fifteen-not-in-line = Essa peça não está alinhada com o vazio.
fifteen-slid = O vazio foi { $way }, trocando com o { $tile }.
