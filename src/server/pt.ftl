not-running = O arcade não está ligado.
file-written = Salvo: { $file }
restored = Restaurado. O que havia antes fica por 14 dias em { $folder }
backup-is-whole = O backup está inteiro e pode ser restaurado. Contas: { $accounts }. Partidas: { $matches }. Chaves do servidor: { $keys }. Nada foi alterado.
