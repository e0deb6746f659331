fifteen-title = Jogo do 15
fifteen-blurb = Deslize as peças até colocá-las em ordem.
fifteen-lesson =
    As setas movem o espaço; ou clique.
    Ordene as peças, com o 1 no alto.
    O tempo começa na sua primeira tecla.
fifteen-side = { $text }×{ $text }
fifteen-ready = Aperte uma tecla
fifteen-not-begun = Ainda não começou
fifteen-hint-gap = mover o espaço
fifteen-hint-tiles = empurrar peças
fifteen-other-way = o: prefiro { $way }
fifteen-rules =
    Coloque as peças em ordem, com o 1 no alto à esquerda e o espaço embaixo à direita.
    As que estão no lugar ficam verdes.

    As setas movem o espaço; um ajuste faz com que empurrem as peças. Clique em uma peça alinhada com o espaço para deslizar a fileira toda.
fifteen-notation = Uma jogada é para onde vai o espaço: cima, baixo, esquerda ou direita.
fifteen-arrows = Setas
fifteen-move-gap = Movem o espaço
fifteen-push-tiles = Empurram peças
fifteen-edge = O espaço está na borda.
fifteen-not-in-line = Essa peça não está alinhada com o espaço.
fifteen-slid = O espaço foi { $way }, trocando com o { $tile }.
