store-failed = O arcade não consegue acessar seus dados agora; tente de novo em instantes.
met-too-often = Só valem cinco partidas por dia contra a mesma pessoa.
met-newcomers-too-often = Só valem cinco partidas por dia contra contas novas que você escolher.
