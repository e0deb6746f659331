store-failed = O arcade não consegue acessar seus dados agora; tente de novo em instantes.
