four-title = Quatro em Linha
four-blurb = Solte suas peças. Quem alinhar quatro vence.
four-lesson =
    Solte uma peça em uma coluna.
    Quatro em linha vencem, até na diagonal.
    Bloqueie o outro lado a tempo!
four-rules =
    Na sua vez, solte uma peça em uma das sete colunas.
    Ela cai até o espaço livre mais baixo.

    Vence quem alinhar quatro primeiro na horizontal, vertical ou diagonal.
    Tabuleiro cheio sem linha é empate.
four-notation = Uma jogada é uma coluna, de 1 a 7.
four-from = Abertura
four-full = A coluna { $column } está cheia.
four-bad-start = A abertura são colunas, como 4453, que deixam a partida sem terminar.
four-dropped = { $name } jogou na coluna { $column }, linha { $row }.
four-key = X é { $first }, O é { $second }.
four-column = coluna
four-drop = soltar
four-not-in-book = O nível perfeito precisa começar com { $n } peças ou mais, ou do seu livro de aberturas. Tente o nível difícil.
four-from-explained = As colunas das jogadas com que começar, como 4453. Deixe vazio para um tabuleiro novo.
