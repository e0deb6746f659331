dots-title = Pontinhos
dots-blurb = Feche uma caixa, marque ponto e jogue de novo.
dots-lesson =
    Na sua vez, ligue dois pontos.
    Feche uma caixa e jogue de novo.
    Vence quem tiver mais caixas.
dots-boxes = Caixas
dots-rules =
    Na sua vez, ligue dois pontos vizinhos. Quem traça o quarto lado de uma caixa fica com ela e joga de novo.
    Quando as caixas acabam, vence quem tem mais.

    As setas levam um lápis de ponto em ponto e Enter traça o último passo.
    Com o mouse, clique em dois pontos ou no espaço entre eles.
dots-notation = Uma jogada são dois pontos, como a1-b1.
dots-across = Pontos na largura
dots-down = Pontos na altura
dots-not-neighbours = Esses pontos não são vizinhos.
dots-drawn = { $line } já está traçada.
dots-drew = { $name } traçou { $line }.
dots-took = { $name } traçou { $line } e fechou uma caixa.
dots-took-streak = { $name } traçou { $line }: SÉRIE de { $n } caixas.
dots-streak = SÉRIE
dots-in-a-row = SÉRIE: { $n } caixas seguidas!
dots-key = X é { $first }, com { $x }. O é { $second }, com { $o }.
dots-draw = traçar
