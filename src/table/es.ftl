only-while-waiting = Eso solo sirve mientras esperas a un rival.

word-claim = reclamar
word-again = otra
word-computer = computadora
word-say = decir
word-hint = pista
word-names = nombres A,B
word-resign = rendirse
