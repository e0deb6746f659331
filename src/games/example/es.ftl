example-title = Veintiuno
example-rules = Suma 1, 2 o 3. Gana quien llega a 21.
example-notation = Una jugada es 1, 2 o 3.
example-added = { $name } sumó { $n }.
example-add = sumar
