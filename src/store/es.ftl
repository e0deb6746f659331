store-failed = El arcade no puede consultar sus datos ahora; inténtalo en un momento.
