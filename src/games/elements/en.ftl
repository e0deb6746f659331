family-alkali = Alkali metal
family-alkaline-earth = Alkaline earth metal
family-transition = Transition metal
family-post-transition = Post-transition metal
family-metalloid = Metalloid
family-nonmetal = Nonmetal
family-halogen = Halogen
family-noble-gas = Noble gas
family-lanthanide = Lanthanide
family-actinide = Actinide
element-name =
    { $symbol ->
       *[H] Hydrogen
        [He] Helium
        [Li] Lithium
        [Be] Beryllium
        [B] Boron
        [C] Carbon
        [N] Nitrogen
        [O] Oxygen
        [F] Fluorine
        [Ne] Neon
        [Na] Sodium
        [Mg] Magnesium
        [Al] Aluminium
        [Si] Silicon
        [P] Phosphorus
        [S] Sulfur
        [Cl] Chlorine
        [Ar] Argon
        [K] Potassium
        [Ca] Calcium
        [Sc] Scandium
        [Ti] Titanium
        [V] Vanadium
        [Cr] Chromium
        [Mn] Manganese
        [Fe] Iron
        [Co] Cobalt
        [Ni] Nickel
        [Cu] Copper
        [Zn] Zinc
        [Ga] Gallium
        [Ge] Germanium
        [As] Arsenic
        [Se] Selenium
        [Br] Bromine
        [Kr] Krypton
        [Rb] Rubidium
        [Sr] Strontium
        [Y] Yttrium
        [Zr] Zirconium
        [Nb] Niobium
        [Mo] Molybdenum
        [Tc] Technetium
        [Ru] Ruthenium
        [Rh] Rhodium
        [Pd] Palladium
        [Ag] Silver
        [Cd] Cadmium
        [In] Indium
        [Sn] Tin
        [Sb] Antimony
        [Te] Tellurium
        [I] Iodine
        [Xe] Xenon
        [Cs] Cesium
        [Ba] Barium
        [La] Lanthanum
        [Ce] Cerium
        [Pr] Praseodymium
        [Nd] Neodymium
        [Pm] Promethium
        [Sm] Samarium
        [Eu] Europium
        [Gd] Gadolinium
        [Tb] Terbium
        [Dy] Dysprosium
        [Ho] Holmium
        [Er] Erbium
        [Tm] Thulium
        [Yb] Ytterbium
        [Lu] Lutetium
        [Hf] Hafnium
        [Ta] Tantalum
        [W] Tungsten
        [Re] Rhenium
        [Os] Osmium
        [Ir] Iridium
        [Pt] Platinum
        [Au] Gold
        [Hg] Mercury
        [Tl] Thallium
        [Pb] Lead
        [Bi] Bismuth
        [Po] Polonium
        [At] Astatine
        [Rn] Radon
        [Fr] Francium
        [Ra] Radium
        [Ac] Actinium
        [Th] Thorium
        [Pa] Protactinium
        [U] Uranium
        [Np] Neptunium
        [Pu] Plutonium
        [Am] Americium
        [Cm] Curium
        [Bk] Berkelium
        [Cf] Californium
        [Es] Einsteinium
        [Fm] Fermium
        [Md] Mendelevium
        [No] Nobelium
        [Lr] Lawrencium
        [Rf] Rutherfordium
        [Db] Dubnium
        [Sg] Seaborgium
        [Bh] Bohrium
        [Hs] Hassium
        [Mt] Meitnerium
        [Ds] Darmstadtium
        [Rg] Roentgenium
        [Cn] Copernicium
        [Nh] Nihonium
        [Fl] Flerovium
        [Mc] Moscovium
        [Lv] Livermorium
        [Ts] Tennessine
        [Og] Oganesson
    }
element-fact =
    { $symbol ->
       *[H] The lightest element. Most of the Sun is made of it.
        [He] It was spotted in sunlight before anyone found it on Earth.
        [Li] The lightest metal. It is in the battery of almost every phone.
        [Be] Every emerald has some of it inside.
        [B] It keeps glass oven dishes from cracking in the heat.
        [C] A diamond and the graphite in a pencil are both made of it.
        [N] It makes up nearly four fifths of the air.
        [O] Cooled until it is a liquid, it is pale blue.
        [F] A little of it in toothpaste helps to keep teeth strong.
        [Ne] In a sign, it glows reddish orange.
        [Na] With chlorine, it makes table salt.
        [Mg] It sits in the middle of chlorophyll, which makes leaves green.
        [Al] The most common metal in the Earth's crust.
        [Si] Computer chips are made of it, and most sand holds it too.
        [P] It was discovered in 1669, by a man who was boiling down urine.
        [S] This yellow solid collects around volcanoes.
        [Cl] It kills germs in swimming pools.
        [Ar] About one part in a hundred of every breath is this gas.
        [K] Your nerves need it, and you can get it from bananas and beans.
        [Ca] It makes bones, teeth and seashells hard.
        [Sc] Mendeleev predicted it years before anyone found it.
        [Ti] Bone grows onto it, so it is used for new hips and teeth.
        [V] A little of it makes the steel of tools tougher.
        [Cr] A trace of it is what makes a ruby red.
        [Mn] Cave painters used its black oxide as paint.
        [Fe] It carries oxygen in your blood, and makes up most of the Earth's core.
        [Co] It colours glass and pottery deep blue.
        [Ni] It is found in many coins, and in iron meteorites.
        [Cu] It makes the blood of an octopus blue.
        [Zn] A thin coat of it keeps steel from rusting.
        [Ga] This metal melts in a warm hand.
        [Ge] The first transistor was made with it, in 1947.
        [As] This poison was once used to make wallpaper green.
        [Se] It is named after the Moon. Brazil nuts are rich in it.
        [Br] The only nonmetal that is a liquid at room temperature.
        [Kr] From 1960 to 1983, its light was used to define the metre.
        [Rb] Clocks that use it keep time on navigation satellites.
        [Sr] It gives fireworks their deep red.
        [Y] One of four elements named after Ytterby, a village in Sweden.
        [Zr] It is in zircons, the oldest known bits of the Earth.
        [Nb] Most of the world's supply is mined in Brazil.
        [Mo] Bacteria on bean roots use it to turn air into plant food.
        [Tc] The first element to be made by people. Hospitals use it for scans.
        [Ru] It hardens the tips of some fountain pens.
        [Rh] It helps to clean the exhaust of cars.
        [Pd] It can soak up hundreds of times its own volume of hydrogen.
        [Ag] No other metal carries electricity as well.
        [Cd] Painters use a bright yellow that is made from it.
        [In] A clear film with it helps a touch screen feel your finger.
        [Sn] Mixed with copper, it makes bronze.
        [Sb] A dark mineral of it was used as eye paint in ancient times.
        [Te] A tiny dose of it makes the breath smell of garlic for weeks.
        [I] It was discovered in seaweed ash. Its vapour is violet.
        [Xe] Some spacecraft are pushed along by a thin stream of it.
        [Cs] Its atoms are used to define how long a second is.
        [Ba] It gives fireworks their green.
        [La] It goes into the glass of good camera lenses.
        [Ce] It makes the sparks in a lighter.
        [Pr] Its name means "green twin", after the colour of its salts.
        [Nd] The strongest magnets in the shops are made with it.
        [Pm] It is named after Prometheus, who stole fire in a Greek myth.
        [Sm] Magnets made with it stay strong when they are hot.
        [Eu] It made the red in the picture of old colour televisions.
        [Gd] Doctors use it to make MRI scans clearer.
        [Tb] It gives off the green part of the light in fluorescent lamps.
        [Dy] Its name is Greek for "hard to get at".
        [Ho] It is named after Stockholm. Surgeons use it in lasers.
        [Er] It boosts the light that carries the internet under the sea.
        [Tm] It is named after Thule, a legendary land in the far north.
        [Yb] Some of the most exact clocks ever built use its atoms.
        [Lu] It is named after Lutetia, the Roman name for Paris.
        [Hf] It is named after Copenhagen, where it was found in 1923.
        [Ta] Tiny parts made of it store electric charge in phones.
        [W] No other metal has to get as hot before it melts.
        [Re] It helps the blades of jet engines to stand the heat.
        [Os] It is about twice as dense as lead.
        [Ir] A thin layer of it in rocks marks the asteroid that ended the age of dinosaurs.
        [Pt] Its name comes from the Spanish for "little silver".
        [Au] It can be hammered so thin that light shines through.
        [Hg] A metal that is a liquid at room temperature. Iron floats on it.
        [Tl] Its name means "green shoot", after the green line in its light.
        [Pb] The Romans made water pipes of it. It also stops X-rays.
        [Bi] It can grow into crystals like tiny rainbow staircases.
        [Po] Marie Curie named it after Poland, where she was born.
        [At] It is so rare that nobody has ever seen a piece of it.
        [Rn] This radioactive gas seeps out of granite.
        [Fr] Marguerite Perey discovered it in 1939, and named it after France.
        [Ra] It was painted on clock hands to make them glow, until it proved dangerous.
        [Ac] It is so radioactive that it glows pale blue in the dark.
        [Th] It is named after Thor, the Norse god of thunder.
        [Pa] Its name means "before actinium", which it turns into.
        [U] It is the fuel of nuclear power stations, and is named after Uranus.
        [Np] It comes after uranium, just as Neptune comes after Uranus.
        [Pu] Its heat powers the Voyager probes, far beyond the planets.
        [Am] There is a speck of it in many smoke alarms.
        [Cm] Rovers on Mars have used it to find out what rocks are made of.
        [Bk] It is named after Berkeley, where it was first made in 1949.
        [Cf] It gives off neutrons, which help to start nuclear reactors.
        [Es] It is named after Albert Einstein.
        [Fm] It is named after Enrico Fermi, whose team built the first nuclear reactor.
        [Md] It is named after Dmitri Mendeleev, who drew up the periodic table.
        [No] It is named after Alfred Nobel, who founded the Nobel Prizes.
        [Lr] It is named after Ernest Lawrence, who invented the cyclotron.
        [Rf] It is named after Ernest Rutherford, who found that atoms have a nucleus.
        [Db] It is named after Dubna, a Russian town where new elements are made.
        [Sg] It was named after Glenn Seaborg while he was still alive.
        [Bh] It is named after Niels Bohr, who explained the light that atoms give off.
        [Hs] It is named after Hesse, the part of Germany where it was first made.
        [Mt] It is named after Lise Meitner, who explained how a nucleus splits.
        [Ds] It was first made in Darmstadt in 1994, by firing nickel at lead.
        [Rg] It is named after Wilhelm Röntgen, who discovered X-rays.
        [Cn] It is named after Copernicus, who said that the Earth goes round the Sun.
        [Nh] Its name comes from Nihon, a Japanese word for Japan.
        [Fl] It is made by firing calcium at plutonium, and lasts only seconds.
        [Mc] It is named after the Moscow region, where it was first made.
        [Lv] Its atoms fall apart in less than a second.
        [Ts] It was announced in 2010, and is named after Tennessee.
        [Og] The last element in the table. Only a few atoms of it have ever been made.
    }
