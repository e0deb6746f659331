not-running = The arcade is not running.
file-written = Written: { $file }
restored = Restored. What it replaced is kept in { $folder }
