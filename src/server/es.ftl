not-running = El arcade no está en marcha.
file-written = Guardado: { $file }
restored = Restaurado. Lo anterior queda 14 días en { $folder }
backup-is-whole = La copia está completa y se puede restaurar. Cuentas: { $accounts }. Partidas: { $matches }. Llaves del servidor: { $keys }. No se cambió nada.
