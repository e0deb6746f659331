example-title = Vinte e um
example-rules = Some 1, 2 ou 3. Vence quem chegar a 21.
example-notation = Uma jogada é 1, 2 ou 3.
example-added = { $name } somou { $n }.
example-add = somar
