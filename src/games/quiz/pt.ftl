quiz-title = Quiz
quiz-blurb = Escolha a certa entre quatro, em qualquer matéria.
quiz-lesson =
    Escolha a resposta: 1, 2, 3 ou 4.
    O que você errar volta no fim.
    Saber vale mais que chutar rápido!
quiz-rules =
    Cada pergunta tem quatro opções, e uma é a certa. Você ganha um ponto por cada acerto na primeira tentativa.
    Se errar, você vê a certa e espera dois segundos. Essa pergunta volta uma vez, no fim.

    Com os mesmos pontos, ganha quem levou menos tempo. No fim você pode praticar só o que errou. Só você e seus docentes veem os seus erros.
quiz-notation = Uma jogada é o número de uma opção, de 1 a 4.
quiz-too-few = O Quiz precisa de um baralho com pelo menos quatro respostas diferentes.
quiz-questions = Perguntas
quiz-ask = A pergunta mostra
quiz-terms = Termos
quiz-answers = Respostas
quiz-both = Os dois lados
quiz-score =
    { $n ->
        [1] { $n } acerto
       *[other] { $n } acertos
    }
quiz-finish = Vence quem mais acerta
quiz-twist = As perguntas são as mesmas para todo mundo. O tempo só desempata.
quiz-right = Acertos
quiz-in-a-row = Seguidos
quiz-number = Pergunta { $n } de { $of }
quiz-once-more = Mais uma tentativa
quiz-choice = { $n }) { $text }
quiz-hint-answer = responder
quiz-was-right = Certo! { $prompt }: { $answer }.
quiz-was-wrong = Essa não. { $prompt }: { $answer }.
quiz-comes-back = Ela volta no fim.
quiz-remember = Lembre-se da certa.
quiz-you-missed = Erro: { $prompt } → { $answer }. Você escolheu { $chosen }.
quiz-not = e não { $chosen }
quiz-to-learn = Para revisar
quiz-and-more = e mais { $n }, que você verá ao praticar
quiz-nothing-missed = Nenhum erro!
quiz-out-of = Acertos: { $n } de { $of }
quiz-not-that = Essa não
quiz-done = Resolvidas
badge-full-marks = Nota máxima
badge-full-marks-how = Acerte todas as perguntas de um { quiz-title } de dez ou mais.
badge-fully-charged = Carga total
badge-fully-charged-how = Acerte todas as perguntas de um { quiz-title } de vinte ou mais sobre os íons.
badge-summit = O topo
badge-summit-how = Acerte todas as perguntas de um { quiz-title } de cinquenta ou mais.
quiz-coach-missed = { $prompt } vai com { $answer }, e não com { $chosen }.
quiz-coach-summary = Acertos na primeira tentativa: { $n } de { $of }.
badge-five-running = Cinco seguidas
badge-five-running-how = Acerte cinco perguntas seguidas no { quiz-title }.
