not-running = O arcade não está ligado.
file-written = Salvo: { $file }
restored = Restaurado. O que havia antes ficou em { $folder }
