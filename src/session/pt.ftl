session-failed = Algo deu errado nesta sessão. Sua partida ficou salva; conecte-se de novo.
session-flooded = Chegou texto demais de uma vez e a sessão foi encerrada. Sua partida ficou salva.
session-idle = A sessão foi encerrada por inatividade. Sua partida ficou salva.
not-saved-yet = Está demorando para salvar: sua partida está só na memória do arcade, e se perde se o arcade parar antes.
