lulo-about = Um caracol que acabou de aprender as regras.
lulo-says =
    { $moment ->
       *[meeting] Oi! Estou aprendendo. E você?
        [blocking] Opa! Eu parei você?
        [blocked] Você viu? Eu quase não vi!
        [scoring] Olha! Eu consegui!
        [scored-on] Nossa, que rapidez!
        [threatening] Oh! Essas três são minhas?
        [threatened] Suas peças estão tão arrumadas.
        [undoing] Sem pressa. Eu nunca tenho.
        [won] Ganhei? Vou contar à mamãe!
        [lost] Você ganhou! Foi divertido.
        [drew] Empate! Jogamos muito bem.
    }
kiko-about = Um sapo que primeiro pula e depois olha.
kiko-says =
    { $moment ->
       *[meeting] Croac! Vamos num pulo!
        [blocking] Opa! Desta vez não.
        [blocked] Ploft! Bem na parede.
        [scoring] Nhac! Como pegar moscas.
        [scored-on] Ei, eu queria isso!
        [threatening] Mais um pulo e eu chego!
        [threatened] Hum, o que você está tramando?
        [undoing] Um pulo para trás? Pode ser.
        [won] Croac! Mais uma?
        [lost] Você ganhou! Pulei sem olhar.
        [drew] Empate. Lagoa para dois!
    }
zuri-about = Uma raposa que adora uma armadilha.
zuri-says =
    { $moment ->
       *[meeting] Cuidado. Eu adoro armadilhas.
        [blocking] Essa eu farejei de longe.
        [blocked] Ah, você achou minha armadilha.
        [scoring] De mansinho. É meu!
        [scored-on] Que esperteza. Não vi essa.
        [threatening] Você vê o que eu vejo?
        [threatened] Sinto cheiro de armadilha.
        [undoing] Apagando as pegadas?
        [won] Peguei você! Vamos de novo?
        [lost] Você enganou a raposa. Parabéns!
        [drew] Empate. Você também tem manha.
    }
okto-about = Um polvo com um plano em cada braço.
okto-says =
    { $moment ->
       *[meeting] Oito braços, oito planos. Vamos?
        [blocking] Eu já tinha um braço ali.
        [blocked] Hum. Ainda tenho sete planos.
        [scoring] Com tantos braços é fácil.
        [scored-on] Essa deu um nó em mim!
        [threatening] Um braço está quase lá.
        [threatened] Isso vai me custar um braço.
        [undoing] Vamos voltar. Tenho mais planos.
        [won] Boa partida. Você me fez pensar.
        [lost] Você ganhou! Aplaudo com os oito.
        [drew] Empate. Toca aqui, nos oito!
    }
vega-about = Uma coruja que nunca erra. Para vencer, comece você e não erre.
vega-says =
    { $moment ->
       *[meeting] Boa noite. Eu enxergo no escuro.
        [blocking] Isso eu vi faz tempo.
        [blocked] Bem visto. Continue olhando.
        [scoring] Estava escrito nas estrelas.
        [scored-on] Uma jogada brilhante.
        [threatening] Agora olhe com atenção.
        [threatened] Estou vendo.
        [undoing] Olhe de novo. Eu sempre olho.
        [won] Volte logo. Você vê mais a cada vez.
        [lost] Nenhum erro. Tiro o chapéu.
        [drew] Empate. Pouca gente chega até aqui.
    }
