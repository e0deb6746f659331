only-while-waiting = Isso só funciona enquanto você espera um rival.

word-claim = reivindicar
word-again = outra
word-computer = computador
word-say = dizer
word-hint = dica
word-names = nomes A,B
word-resign = desistir
