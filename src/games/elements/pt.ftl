family-alkali = Metal alcalino
family-alkaline-earth = Metal alcalinoterroso
family-transition = Metal de transição
family-post-transition = Metal pós-transição
family-metalloid = Semimetal
family-nonmetal = Não metal
family-halogen = Halogênio
family-noble-gas = Gás nobre
family-lanthanide = Lantanídeo
family-actinide = Actinídeo
element-name =
    { $symbol ->
       *[H] Hidrogênio
        [He] Hélio
        [Li] Lítio
        [Be] Berílio
        [B] Boro
        [C] Carbono
        [N] Nitrogênio
        [O] Oxigênio
        [F] Flúor
        [Ne] Neônio
        [Na] Sódio
        [Mg] Magnésio
        [Al] Alumínio
        [Si] Silício
        [P] Fósforo
        [S] Enxofre
        [Cl] Cloro
        [Ar] Argônio
        [K] Potássio
        [Ca] Cálcio
        [Sc] Escândio
        [Ti] Titânio
        [V] Vanádio
        [Cr] Crômio
        [Mn] Manganês
        [Fe] Ferro
        [Co] Cobalto
        [Ni] Níquel
        [Cu] Cobre
        [Zn] Zinco
        [Ga] Gálio
        [Ge] Germânio
        [As] Arsênio
        [Se] Selênio
        [Br] Bromo
        [Kr] Criptônio
        [Rb] Rubídio
        [Sr] Estrôncio
        [Y] Ítrio
        [Zr] Zircônio
        [Nb] Nióbio
        [Mo] Molibdênio
        [Tc] Tecnécio
        [Ru] Rutênio
        [Rh] Ródio
        [Pd] Paládio
        [Ag] Prata
        [Cd] Cádmio
        [In] Índio
        [Sn] Estanho
        [Sb] Antimônio
        [Te] Telúrio
        [I] Iodo
        [Xe] Xenônio
        [Cs] Césio
        [Ba] Bário
        [La] Lantânio
        [Ce] Cério
        [Pr] Praseodímio
        [Nd] Neodímio
        [Pm] Promécio
        [Sm] Samário
        [Eu] Európio
        [Gd] Gadolínio
        [Tb] Térbio
        [Dy] Disprósio
        [Ho] Hólmio
        [Er] Érbio
        [Tm] Túlio
        [Yb] Itérbio
        [Lu] Lutécio
        [Hf] Háfnio
        [Ta] Tântalo
        [W] Tungstênio
        [Re] Rênio
        [Os] Ósmio
        [Ir] Irídio
        [Pt] Platina
        [Au] Ouro
        [Hg] Mercúrio
        [Tl] Tálio
        [Pb] Chumbo
        [Bi] Bismuto
        [Po] Polônio
        [At] Astato
        [Rn] Radônio
        [Fr] Frâncio
        [Ra] Rádio
        [Ac] Actínio
        [Th] Tório
        [Pa] Protactínio
        [U] Urânio
        [Np] Netúnio
        [Pu] Plutônio
        [Am] Amerício
        [Cm] Cúrio
        [Bk] Berquélio
        [Cf] Califórnio
        [Es] Einstênio
        [Fm] Férmio
        [Md] Mendelévio
        [No] Nobélio
        [Lr] Laurêncio
        [Rf] Rutherfórdio
        [Db] Dúbnio
        [Sg] Seabórgio
        [Bh] Bóhrio
        [Hs] Hássio
        [Mt] Meitnério
        [Ds] Darmstádtio
        [Rg] Roentgênio
        [Cn] Copernício
        [Nh] Nihônio
        [Fl] Fleróvio
        [Mc] Moscóvio
        [Lv] Livermório
        [Ts] Tenessino
        [Og] Oganessônio
    }
element-fact =
    { $symbol ->
       *[H] O elemento mais leve. A maior parte do Sol é feita dele.
        [He] Foi detectado na luz do Sol antes de ser achado na Terra.
        [Li] O metal mais leve. Está na bateria de quase todo celular.
        [Be] Toda esmeralda tem um pouco dele.
        [B] Evita que as travessas de vidro rachem no forno.
        [C] Dele são feitos o diamante e o grafite do lápis.
        [N] Forma quase quatro quintos do ar.
        [O] Resfriado até virar líquido, é azul-claro.
        [F] Um pouco dele na pasta de dente ajuda a proteger os dentes.
        [Ne] Em um letreiro, brilha em laranja-avermelhado.
        [Na] Com o cloro, forma o sal de cozinha.
        [Mg] Fica no centro da clorofila, que deixa as folhas verdes.
        [Al] O metal mais comum da crosta terrestre.
        [Si] Dele se fazem os chips, e ele também está em quase toda areia.
        [P] Foi descoberto em 1669 por um homem que fervia urina.
        [S] Este sólido amarelo se acumula perto dos vulcões.
        [Cl] Mata os germes das piscinas.
        [Ar] Cerca de um centésimo do ar que você respira é este gás.
        [K] Seus nervos precisam dele, e ele está na banana e no feijão.
        [Ca] Dá dureza aos ossos, aos dentes e às conchas.
        [Sc] Mendeleiev o previu anos antes de ser encontrado.
        [Ti] O osso se prende a ele, por isso é usado em quadris e dentes novos.
        [V] Um pouco dele deixa o aço das ferramentas mais resistente.
        [Cr] Um pouquinho dele é o que deixa o rubi vermelho.
        [Mn] Seu óxido preto foi usado em pinturas de cavernas.
        [Fe] Leva o oxigênio no seu sangue e forma quase todo o núcleo da Terra.
        [Co] Tinge de azul forte o vidro e a cerâmica.
        [Ni] Está em muitas moedas e nos meteoritos de ferro.
        [Cu] Deixa azul o sangue do polvo.
        [Zn] Uma camada fina dele evita que o aço enferruje.
        [Ga] Este metal derrete com o calor da mão.
        [Ge] Com ele foi feito o primeiro transistor, em 1947.
        [As] Este veneno já foi usado para tingir papel de parede de verde.
        [Se] Tem o nome da Lua. A castanha-do-pará é rica nele.
        [Br] O único não metal que é líquido à temperatura ambiente.
        [Kr] De 1960 a 1983, sua luz serviu para definir o metro.
        [Rb] Há relógios que o usam nos satélites de navegação.
        [Sr] Dá o vermelho forte aos fogos de artifício.
        [Y] Um dos quatro elementos com o nome de Ytterby, uma vila sueca.
        [Zr] Está nos zircões, os pedaços mais antigos que se conhecem da Terra.
        [Nb] Quase todo o que se usa no mundo é extraído no Brasil.
        [Mo] As bactérias das raízes do feijão o usam para fazer adubo do ar.
        [Tc] O primeiro elemento fabricado. Os hospitais o usam em exames de imagem.
        [Ru] Endurece a ponta de algumas canetas-tinteiro.
        [Rh] Ajuda a limpar os gases do escapamento dos carros.
        [Pd] Pode absorver centenas de vezes o seu volume de hidrogênio.
        [Ag] Nenhum outro metal conduz tão bem a eletricidade.
        [Cd] Com ele se faz um amarelo bem vivo para pintar.
        [In] Uma película transparente com ele ajuda as telas a sentir o seu dedo.
        [Sn] Misturado com cobre, forma o bronze.
        [Sb] Um mineral escuro dele servia para pintar os olhos na Antiguidade.
        [Te] Uma dose minúscula deixa hálito de alho por semanas.
        [I] Foi descoberto em cinzas de algas. Seu vapor é violeta.
        [Xe] Algumas naves espaciais avançam com um jato fino deste gás.
        [Cs] Seus átomos servem para definir quanto dura um segundo.
        [Ba] Dá o verde aos fogos de artifício.
        [La] É usado no vidro das boas lentes de câmera.
        [Ce] Produz as faíscas de um isqueiro.
        [Pr] Seu nome significa "gêmeo verde", pela cor dos seus sais.
        [Nd] Com ele se fazem os ímãs mais fortes à venda.
        [Pm] Tem o nome de Prometeu, que roubou o fogo em um mito grego.
        [Sm] Os ímãs feitos com ele continuam fortes mesmo quentes.
        [Eu] Dava o vermelho à imagem das antigas TVs em cores.
        [Gd] É usado para deixar as ressonâncias magnéticas mais nítidas.
        [Tb] Dá a parte verde da luz das lâmpadas fluorescentes.
        [Dy] Seu nome significa "difícil de obter" em grego.
        [Ho] Tem o nome de Estocolmo. É usado em lasers de cirurgia.
        [Er] Reforça a luz que leva a internet por baixo do mar.
        [Tm] Tem o nome de Tule, uma terra lendária do extremo norte.
        [Yb] Alguns dos relógios mais exatos que existem usam seus átomos.
        [Lu] Tem o nome de Lutécia, como os romanos chamavam Paris.
        [Hf] Tem o nome latino de Copenhague, onde foi achado em 1923.
        [Ta] Com ele se fazem peças minúsculas que guardam carga nos celulares.
        [W] Nenhum outro metal precisa de tanto calor para derreter.
        [Re] Ajuda as turbinas dos aviões a aguentar o calor.
        [Os] É quase duas vezes mais denso que o chumbo.
        [Ir] Uma camada fina nas rochas marca o asteroide que pôs fim à era dos dinossauros.
        [Pt] Seu nome vem do espanhol e quer dizer "pequena prata".
        [Au] Pode ser martelado até ficar tão fino que a luz o atravessa.
        [Hg] Um metal líquido à temperatura ambiente. O ferro flutua nele.
        [Tl] Seu nome significa "broto verde", pela linha verde da sua luz.
        [Pb] Os romanos faziam canos com ele. Também barra os raios X.
        [Bi] Pode formar cristais como pequenas escadas coloridas.
        [Po] Marie Curie deu a ele o nome da Polônia, onde nasceu.
        [At] É tão raro que ninguém jamais viu um pedaço dele.
        [Rn] Este gás radioativo sai aos poucos do granito.
        [Fr] Marguerite Perey o descobriu em 1939 e deu a ele o nome da França.
        [Ra] Era pintado em relógios para que brilhassem, até se ver o seu perigo.
        [Ac] É tão radioativo que brilha em azul-claro no escuro.
        [Th] Tem o nome de Thor, o deus nórdico do trovão.
        [Pa] Seu nome significa "antes do actínio", no qual se transforma.
        [U] É o combustível das usinas nucleares, e tem o nome de Urano.
        [Np] Vem depois do urânio, assim como Netuno vem depois de Urano.
        [Pu] Seu calor dá energia às sondas Voyager, muito além dos planetas.
        [Am] Muitos detectores de fumaça têm um pouquinho dele.
        [Cm] Os robôs em Marte já o usaram para saber do que são feitas as rochas.
        [Bk] Tem o nome de Berkeley, onde foi criado em 1949.
        [Cf] Emite nêutrons, que ajudam a ligar reatores nucleares.
        [Es] Tem o nome de Albert Einstein.
        [Fm] Tem o nome de Enrico Fermi, cuja equipe fez o primeiro reator nuclear.
        [Md] Tem o nome de Dmitri Mendeleiev, que criou a tabela periódica.
        [No] Tem o nome de Alfred Nobel, que criou os prêmios Nobel.
        [Lr] Tem o nome de Ernest Lawrence, que inventou o cíclotron.
        [Rf] Tem o nome de Ernest Rutherford, que descobriu o núcleo do átomo.
        [Db] Tem o nome de Dubna, uma cidade russa onde se criam elementos.
        [Sg] Recebeu o nome de Glenn Seaborg quando ele ainda era vivo.
        [Bh] Tem o nome de Niels Bohr, que explicou a luz que os átomos emitem.
        [Hs] Tem o nome de Hesse, a região da Alemanha onde foi criado.
        [Mt] Tem o nome de Lise Meitner, que explicou como um núcleo se divide.
        [Ds] Foi criado em Darmstadt em 1994, lançando níquel contra chumbo.
        [Rg] Tem o nome de Wilhelm Röntgen, que descobriu os raios X.
        [Cn] Tem o nome de Copérnico, que disse que a Terra gira em torno do Sol.
        [Nh] Seu nome vem de Nihon, que é Japão em japonês.
        [Fl] É criado lançando cálcio contra plutônio, e dura só segundos.
        [Mc] Tem o nome da região de Moscou, onde foi criado.
        [Lv] Seus átomos se desfazem em menos de um segundo.
        [Ts] Foi anunciado em 2010 e tem o nome do Tennessee.
        [Og] O último elemento da tabela. Só uns poucos átomos dele já foram criados.
    }
