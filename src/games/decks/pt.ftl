ion-name =
    { $ion ->
       *[hydrogen] Hidrogênio
        [lithium] Lítio
        [sodium] Sódio
        [potassium] Potássio
        [silver] Prata
        [ammonium] Amônio
        [magnesium] Magnésio
        [calcium] Cálcio
        [barium] Bário
        [zinc] Zinco
        [copper-i] Cobre(I)
        [copper-ii] Cobre(II)
        [iron-ii] Ferro(II)
        [iron-iii] Ferro(III)
        [aluminium] Alumínio
        [fluoride] Fluoreto
        [chloride] Cloreto
        [bromide] Brometo
        [iodide] Iodeto
        [oxide] Óxido
        [sulfide] Sulfeto
        [nitride] Nitreto
        [hydroxide] Hidróxido
        [cyanide] Cianeto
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
option-deck = Baralho
deck-none = Nenhum
deck-elements = Os 118 elementos
deck-first-20 = Elementos 1 a 20
deck-first-36 = Elementos 1 a 36
deck-families = Famílias químicas
deck-ions = Íons comuns
no-such-deck = Não há um baralho "{ $deck }" para você. O comando decks mostra a lista.
what-was-missed = Seus erros
