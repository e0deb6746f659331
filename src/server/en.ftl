not-running = The arcade is not running.
file-written = Written: { $file }
restored = Restored. What it replaced is kept for 14 days in { $folder }
backup-is-whole = The backup is whole and can be restored. Accounts: { $accounts }. Games: { $matches }. Host keys: { $keys }. Nothing was changed.
