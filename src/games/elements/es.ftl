family-alkali = Metal alcalino
family-alkaline-earth = Metal alcalinotérreo
family-transition = Metal de transición
family-post-transition = Metal postransición
family-metalloid = Metaloide
family-nonmetal = No metal
family-halogen = Halógeno
family-noble-gas = Gas noble
family-lanthanide = Lantánido
family-actinide = Actínido
element-name =
    { $symbol ->
       *[H] Hidrógeno
        [He] Helio
        [Li] Litio
        [Be] Berilio
        [B] Boro
        [C] Carbono
        [N] Nitrógeno
        [O] Oxígeno
        [F] Flúor
        [Ne] Neón
        [Na] Sodio
        [Mg] Magnesio
        [Al] Aluminio
        [Si] Silicio
        [P] Fósforo
        [S] Azufre
        [Cl] Cloro
        [Ar] Argón
        [K] Potasio
        [Ca] Calcio
        [Sc] Escandio
        [Ti] Titanio
        [V] Vanadio
        [Cr] Cromo
        [Mn] Manganeso
        [Fe] Hierro
        [Co] Cobalto
        [Ni] Níquel
        [Cu] Cobre
        [Zn] Zinc
        [Ga] Galio
        [Ge] Germanio
        [As] Arsénico
        [Se] Selenio
        [Br] Bromo
        [Kr] Kriptón
        [Rb] Rubidio
        [Sr] Estroncio
        [Y] Itrio
        [Zr] Circonio
        [Nb] Niobio
        [Mo] Molibdeno
        [Tc] Tecnecio
        [Ru] Rutenio
        [Rh] Rodio
        [Pd] Paladio
        [Ag] Plata
        [Cd] Cadmio
        [In] Indio
        [Sn] Estaño
        [Sb] Antimonio
        [Te] Telurio
        [I] Yodo
        [Xe] Xenón
        [Cs] Cesio
        [Ba] Bario
        [La] Lantano
        [Ce] Cerio
        [Pr] Praseodimio
        [Nd] Neodimio
        [Pm] Prometio
        [Sm] Samario
        [Eu] Europio
        [Gd] Gadolinio
        [Tb] Terbio
        [Dy] Disprosio
        [Ho] Holmio
        [Er] Erbio
        [Tm] Tulio
        [Yb] Iterbio
        [Lu] Lutecio
        [Hf] Hafnio
        [Ta] Tántalo
        [W] Wolframio
        [Re] Renio
        [Os] Osmio
        [Ir] Iridio
        [Pt] Platino
        [Au] Oro
        [Hg] Mercurio
        [Tl] Talio
        [Pb] Plomo
        [Bi] Bismuto
        [Po] Polonio
        [At] Ástato
        [Rn] Radón
        [Fr] Francio
        [Ra] Radio
        [Ac] Actinio
        [Th] Torio
        [Pa] Protactinio
        [U] Uranio
        [Np] Neptunio
        [Pu] Plutonio
        [Am] Americio
        [Cm] Curio
        [Bk] Berkelio
        [Cf] Californio
        [Es] Einstenio
        [Fm] Fermio
        [Md] Mendelevio
        [No] Nobelio
        [Lr] Lawrencio
        [Rf] Rutherfordio
        [Db] Dubnio
        [Sg] Seaborgio
        [Bh] Bohrio
        [Hs] Hasio
        [Mt] Meitnerio
        [Ds] Darmstatio
        [Rg] Roentgenio
        [Cn] Copernicio
        [Nh] Nihonio
        [Fl] Flerovio
        [Mc] Moscovio
        [Lv] Livermorio
        [Ts] Teneso
        [Og] Oganesón
    }
element-fact =
    { $symbol ->
       *[H] El elemento más ligero. Casi todo el Sol está hecho de él.
        [He] Se detectó en la luz del Sol antes de hallarlo en la Tierra.
        [Li] El metal más ligero. Está en la batería de casi todos los teléfonos.
        [Be] Toda esmeralda lleva un poco dentro.
        [B] Evita que las fuentes de vidrio se rompan en el horno.
        [C] De él están hechos el diamante y el grafito de un lápiz.
        [N] Forma casi cuatro quintos del aire.
        [O] Cuando se enfría hasta ser líquido, es azul pálido.
        [F] Un poco en la pasta dental ayuda a cuidar los dientes.
        [Ne] En un letrero, brilla de color naranja rojizo.
        [Na] Con el cloro forma la sal de mesa.
        [Mg] Está en el centro de la clorofila, que da el verde a las hojas.
        [Al] El metal más común de la corteza terrestre.
        [Si] De él se hacen los chips, y también está en casi toda la arena.
        [P] Lo descubrió en 1669 un hombre que hervía orina.
        [S] Este sólido amarillo se acumula junto a los volcanes.
        [Cl] Mata los gérmenes de las piscinas.
        [Ar] Cerca de una centésima parte del aire que respiras es este gas.
        [K] Tus nervios lo necesitan, y está en las bananas y las legumbres.
        [Ca] Da dureza a los huesos, los dientes y las conchas.
        [Sc] Mendeléiev lo predijo años antes de que se encontrara.
        [Ti] El hueso se une a él, y por eso se usa en caderas y dientes nuevos.
        [V] Un poco hace más resistente el acero de las herramientas.
        [Cr] Una pizca de él es lo que hace rojo al rubí.
        [Mn] Su óxido negro se usó para pintar en las cuevas.
        [Fe] Lleva el oxígeno en tu sangre, y forma casi todo el núcleo de la Tierra.
        [Co] Tiñe de azul intenso el vidrio y la cerámica.
        [Ni] Está en muchas monedas y en los meteoritos de hierro.
        [Cu] Hace que la sangre del pulpo sea azul.
        [Zn] Una capa fina evita que el acero se oxide.
        [Ga] Este metal se derrite con el calor de la mano.
        [Ge] Con él se hizo el primer transistor, en 1947.
        [As] Este veneno se usaba para teñir de verde el papel de pared.
        [Se] Lleva el nombre de la Luna. Abunda en la nuez de Brasil.
        [Br] El único no metal que es líquido a temperatura ambiente.
        [Kr] De 1960 a 1983, su luz sirvió para definir el metro.
        [Rb] Hay relojes que lo usan en los satélites de navegación.
        [Sr] Da el rojo intenso a los fuegos artificiales.
        [Y] Uno de los cuatro elementos con el nombre de Ytterby, un pueblo sueco.
        [Zr] Está en los circones, los trozos más antiguos que se conocen de la Tierra.
        [Nb] Casi todo el que se usa en el mundo se extrae en Brasil.
        [Mo] Las bacterias de las raíces de las legumbres lo usan para hacer abono del aire.
        [Tc] El primer elemento fabricado. Los hospitales lo usan para ver dentro del cuerpo.
        [Ru] Endurece la punta de algunas plumas estilográficas.
        [Rh] Ayuda a limpiar los gases de escape de los autos.
        [Pd] Puede absorber cientos de veces su volumen de hidrógeno.
        [Ag] Ningún otro metal conduce tan bien la electricidad.
        [Cd] Con él se hace un amarillo muy vivo para pintar.
        [In] Una capa transparente con él ayuda a las pantallas a sentir tu dedo.
        [Sn] Mezclado con cobre forma el bronce.
        [Sb] Un mineral oscuro suyo se usaba para pintar los ojos en la Antigüedad.
        [Te] Una dosis diminuta deja aliento a ajo durante semanas.
        [I] Se descubrió en cenizas de algas. Su vapor es violeta.
        [Xe] Algunas naves espaciales avanzan con un chorro fino de este gas.
        [Cs] Sus átomos sirven para definir cuánto dura un segundo.
        [Ba] Da el verde a los fuegos artificiales.
        [La] Se usa en el vidrio de las buenas lentes de cámara.
        [Ce] Produce las chispas de un encendedor.
        [Pr] Su nombre significa "gemelo verde", por el color de sus sales.
        [Nd] Con él se hacen los imanes más fuertes que se venden.
        [Pm] Lleva el nombre de Prometeo, que robó el fuego en un mito griego.
        [Sm] Los imanes que lo llevan siguen fuertes aunque se calienten.
        [Eu] Daba el rojo a la imagen de los viejos televisores en color.
        [Gd] Se usa para que las resonancias magnéticas se vean mejor.
        [Tb] Da la parte verde de la luz de las lámparas fluorescentes.
        [Dy] Su nombre significa "difícil de conseguir" en griego.
        [Ho] Lleva el nombre de Estocolmo. Se usa en láseres de cirugía.
        [Er] Refuerza la luz que lleva internet por debajo del mar.
        [Tm] Lleva el nombre de Tule, una tierra legendaria del lejano norte.
        [Yb] Algunos de los relojes más exactos que existen usan sus átomos.
        [Lu] Lleva el nombre de Lutecia, como los romanos llamaban a París.
        [Hf] Lleva el nombre latino de Copenhague, donde se halló en 1923.
        [Ta] Con él se hacen piezas diminutas que guardan carga en los teléfonos.
        [W] Ningún otro metal necesita tanto calor para fundirse.
        [Re] Ayuda a las turbinas de los aviones a aguantar el calor.
        [Os] Es casi el doble de denso que el plomo.
        [Ir] Una capa fina en las rocas marca el asteroide que acabó con la era de los dinosaurios.
        [Pt] Su nombre viene de "platina", que quiere decir "pequeña plata".
        [Au] Se puede dejar tan fino a martillazos que la luz lo atraviesa.
        [Hg] Un metal líquido a temperatura ambiente. El hierro flota en él.
        [Tl] Su nombre significa "brote verde", por la línea verde de su luz.
        [Pb] Los romanos hacían tuberías con él. También frena los rayos X.
        [Bi] Puede formar cristales como pequeñas escaleras de colores.
        [Po] Marie Curie le puso el nombre de Polonia, donde nació.
        [At] Es tan raro que nadie ha visto nunca un trozo.
        [Rn] Este gas radiactivo sale poco a poco del granito.
        [Fr] Marguerite Perey lo descubrió en 1939 y le puso el nombre de Francia.
        [Ra] Se pintaba en los relojes para que brillaran, hasta que se vio su peligro.
        [Ac] Es tan radiactivo que brilla azul pálido en la oscuridad.
        [Th] Lleva el nombre de Thor, el dios nórdico del trueno.
        [Pa] Su nombre significa "antes del actinio", en el que se convierte.
        [U] Es el combustible de las centrales nucleares, y lleva el nombre de Urano.
        [Np] Va después del uranio, igual que Neptuno va después de Urano.
        [Pu] Su calor da energía a las sondas Voyager, más allá de los planetas.
        [Am] Muchos detectores de humo llevan una pizca.
        [Cm] Los robots de Marte lo han usado para saber de qué son las rocas.
        [Bk] Lleva el nombre de Berkeley, donde se creó en 1949.
        [Cf] Emite neutrones, que ayudan a arrancar reactores nucleares.
        [Es] Lleva el nombre de Albert Einstein.
        [Fm] Lleva el nombre de Enrico Fermi, cuyo equipo hizo el primer reactor nuclear.
        [Md] Lleva el nombre de Dmitri Mendeléiev, que ideó la tabla periódica.
        [No] Lleva el nombre de Alfred Nobel, que creó los premios Nobel.
        [Lr] Lleva el nombre de Ernest Lawrence, que inventó el ciclotrón.
        [Rf] Lleva el nombre de Ernest Rutherford, que descubrió el núcleo del átomo.
        [Db] Lleva el nombre de Dubná, una ciudad rusa donde se crean elementos.
        [Sg] Recibió el nombre de Glenn Seaborg cuando él aún vivía.
        [Bh] Lleva el nombre de Niels Bohr, que explicó la luz que emiten los átomos.
        [Hs] Lleva el nombre de Hesse, la región de Alemania donde se creó.
        [Mt] Lleva el nombre de Lise Meitner, que explicó cómo se divide un núcleo.
        [Ds] Se creó en Darmstadt en 1994, lanzando níquel contra plomo.
        [Rg] Lleva el nombre de Wilhelm Röntgen, que descubrió los rayos X.
        [Cn] Lleva el nombre de Copérnico, que dijo que la Tierra gira alrededor del Sol.
        [Nh] Su nombre viene de Nihon, que es Japón en japonés.
        [Fl] Se crea lanzando calcio contra plutonio, y solo dura segundos.
        [Mc] Lleva el nombre de la región de Moscú, donde se creó.
        [Lv] Sus átomos se deshacen en menos de un segundo.
        [Ts] Se anunció en 2010 y lleva el nombre de Tennessee.
        [Og] El último elemento de la tabla. Solo se han creado unos pocos átomos.
    }
