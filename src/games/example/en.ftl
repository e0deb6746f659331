example-title = Twenty-one
example-rules = Add 1, 2 or 3. Whoever reaches 21 wins.
example-notation = A move is 1, 2 or 3.
example-added = { $name } added { $n }.
example-add = add
