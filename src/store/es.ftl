store-failed = El arcade no puede consultar sus datos ahora; inténtalo en un momento.
met-too-often = Solo cuentan cinco partidas al día con el mismo rival.
met-newcomers-too-often = Solo cuentan cinco partidas al día contra cuentas nuevas que tú elijas.
