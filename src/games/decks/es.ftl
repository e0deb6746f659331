ion-name =
    { $ion ->
       *[hydrogen] Hidrógeno
        [lithium] Litio
        [sodium] Sodio
        [potassium] Potasio
        [silver] Plata
        [ammonium] Amonio
        [magnesium] Magnesio
        [calcium] Calcio
        [barium] Bario
        [zinc] Zinc
        [copper-i] Cobre(I)
        [copper-ii] Cobre(II)
        [iron-ii] Hierro(II)
        [iron-iii] Hierro(III)
        [aluminium] Aluminio
        [fluoride] Fluoruro
        [chloride] Cloruro
        [bromide] Bromuro
        [iodide] Yoduro
        [oxide] Óxido
        [sulfide] Sulfuro
        [nitride] Nitruro
        [hydroxide] Hidróxido
        [cyanide] Cianuro
        [nitrite] Nitrito
        [nitrate] Nitrato
        [sulfite] Sulfito
        [sulfate] Sulfato
        [carbonate] Carbonato
        [bicarbonate] Bicarbonato
        [phosphate] Fosfato
        [hypochlorite] Hipoclorito
        [chlorate] Clorato
        [permanganate] Permanganato
        [chromate] Cromato
        [acetate] Acetato
    }
option-deck = Mazo
deck-none = Ninguno
deck-elements = Los 118 elementos
deck-first-20 = Elementos 1 a 20
deck-first-36 = Elementos 1 a 36
deck-families = Familias químicas
deck-ions = Iones comunes
no-such-deck = No hay un mazo "{ $deck }" para ti. El comando decks los muestra.
what-was-missed = Tus fallos
