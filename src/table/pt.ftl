only-while-waiting = Isso só funciona enquanto você espera rival, e não em um torneio.
nobody-listens = Não há mais ninguém aqui para ouvir.

word-claim = reivindicar
word-again = outra
word-computer = computador
word-say = dizer
word-hint = dica
word-names = nomes A,B
word-resign = desistir

names-are-local = Os nomes só mudam durante uma partida no mesmo teclado.
table-full = Essa mesa está cheia, mas você pode assistir com: watch { $code }
table-withdrawn = Quem estava nessa mesa parou de esperar.
seat-is-kept = Esse lugar está reservado para { $name }.
nothing-to-resume = Não há nenhuma partida sua em andamento para retomar.
challenge-lapsed = Ninguém respondeu ao desafio a tempo.
challenge-declined = { $name } recusou o desafio.
no-challenge = Esse desafio não está mais aberto.
only-watching = Você está só assistindo.
not-begun = A partida ainda não começou.
not-over = A partida ainda não acabou.
claim-early = A outra pessoa ainda tem { $n } segundos para voltar.
claim-present = Você só pode pedir a vitória se a outra pessoa saiu.
rival-has-left = A outra pessoa saiu da mesa.

talk-hello = Olá!
talk-luck = Boa sorte!
talk-nice = Boa jogada!
talk-oops = Opa!
talk-thinking = Deixa eu pensar.
talk-close = Foi por pouco!
talk-good-game = Bom jogo!
talk-thanks = Valeu!
talk-bye = Preciso ir.
talk-unknown = Escolha uma frase pelo número.
talk-too-fast = Espere um pouco antes de falar de novo.
no-hints-here = As dicas são para partidas contra o computador ou em um só teclado.
no-seat-to-take = Essa mesa não tem lugar para outra pessoa.
no-rematch-here = Sua próxima partida é no torneio. Volte a ele para continuar jogando.

hint-again = de novo
hint-claim = pedir vitória
hint-computer = computador
hint-names = nomes
hint-rematch = revanche
hint-say = falar
ask-resign = Quer desistir da partida?
ask-end = Encerrar a partida? Seus pontos ficam salvos.
hint-hint = dica
hint-practise = praticar erros
word-practise = praticar
nothing-to-practise = Não há erros para praticar.
table-is-paused = Esta partida parou porque uma turma está em pausa. Os relógios não correm.
table-goes-on = A pausa acabou e a partida continua.
hint-undo = desfazer
word-undo = desfazer
nothing-to-undo = Você ainda não tem nenhuma jogada para desfazer.
no-undo-in-game = Neste jogo não dá para desfazer jogadas.
no-undo-here = Você só pode desfazer uma jogada contra o computador ou no mesmo teclado.
took-back =
    { $n ->
        [1] Uma jogada foi desfeita.
       *[other] { $n } jogadas foram desfeitas.
    }
