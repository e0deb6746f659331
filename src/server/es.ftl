not-running = El arcade no está en marcha.
file-written = Guardado: { $file }
restored = Restaurado. Lo anterior queda en { $folder }
