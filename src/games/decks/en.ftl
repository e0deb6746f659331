ion-name =
    { $ion ->
       *[hydrogen] Hydrogen
        [lithium] Lithium
        [sodium] Sodium
        [potassium] Potassium
        [silver] Silver
        [ammonium] Ammonium
        [magnesium] Magnesium
        [calcium] Calcium
        [barium] Barium
        [zinc] Zinc
        [copper-i] Copper(I)
        [copper-ii] Copper(II)
        [iron-ii] Iron(II)
        [iron-iii] Iron(III)
        [aluminium] Aluminium
        [fluoride] Fluoride
        [chloride] Chloride
        [bromide] Bromide
        [iodide] Iodide
        [oxide] Oxide
        [sulfide] Sulfide
        [nitride] Nitride
        [hydroxide] Hydroxide
        [cyanide] Cyanide
        [nitrite] Nitrite
        [nitrate] Nitrate
        [sulfite] Sulfite
        [sulfate] Sulfate
        [carbonate] Carbonate
        [bicarbonate] Bicarbonate
        [phosphate] Phosphate
        [hypochlorite] Hypochlorite
        [chlorate] Chlorate
        [permanganate] Permanganate
        [chromate] Chromate
        [acetate] Acetate
    }
option-deck = Deck
deck-none = None
deck-elements = All 118 elements
deck-first-20 = Elements 1 to 20
deck-first-36 = Elements 1 to 36
deck-families = Element families
deck-ions = Common ions
no-such-deck = There is no deck "{ $deck }" for you. The command decks lists them.
what-was-missed = Your misses
