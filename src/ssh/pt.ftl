arcade-full = O arcade está lotado; tente mais tarde.
address-full = Há conexões demais vindo da sua rede; tente mais tarde.
too-many-logins = Chegaram acessos demais de uma vez da sua rede; tente de novo em instantes.
password-or-enter = Digite sua senha. Ela não aparece ao digitar. Se não tiver, só aperte Enter.
password-prompt = Senha / password:
