store-failed = El arcade no puede consultar sus datos ahora; inténtalo en un momento.
met-too-often = Solo cuentan cinco partidas al día contra la misma persona.
met-newcomers-too-often = Solo cuentan cinco partidas al día contra cuentas nuevas que tú elijas.
