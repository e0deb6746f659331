only-while-waiting = That works only while you wait for a rival.

word-claim = claim
word-again = again
word-computer = computer
word-say = say
word-hint = hint
word-names = names A,B
word-resign = resign
