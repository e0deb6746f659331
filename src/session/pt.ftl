session-failed = Algo deu errado nesta sessão. Sua partida ficou salva; conecte-se de novo.
session-flooded = Chegou texto demais de uma vez e a sessão foi encerrada. Sua partida ficou salva.
session-idle = A sessão foi encerrada por inatividade. Sua partida ficou salva.
not-saved-yet = Está demorando para salvar: sua partida está só na memória do arcade, e se perde se o arcade parar antes.
arcade-full = O arcade está lotado; tente mais tarde.
address-full = Há conexões demais vindo da sua rede; tente mais tarde.
too-many-logins = Chegaram acessos demais de uma vez da sua rede; tente de novo em instantes.
