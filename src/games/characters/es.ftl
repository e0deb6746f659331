lulo-about = Un caracol que acaba de aprender las reglas.
lulo-says =
    { $moment ->
       *[meeting] ¡Hola! Estoy aprendiendo. ¿Y tú?
        [blocking] ¡Oh! ¿Te he frenado?
        [blocked] ¿Lo viste? ¡Yo casi no!
        [scoring] ¡Mira! ¡Me salió!
        [scored-on] ¡Uy, qué velocidad!
        [threatening] ¡Oh! ¿Esas tres son mías?
        [threatened] Qué ordenadas van tus fichas.
        [undoing] Sin prisa. Yo nunca tengo.
        [won] ¿Gané? ¡Se lo contaré a mamá!
        [lost] ¡Ganaste! Fue divertido.
        [drew] ¡Empate! Jugamos muy bien.
    }
kiko-about = Una rana que primero salta y después mira.
kiko-says =
    { $moment ->
       *[meeting] ¡Croac! ¡Vamos de un salto!
        [blocking] ¡Hop! Esta vez no.
        [blocked] ¡Plaf! Contra la pared.
        [scoring] ¡Zas! Como cazar moscas.
        [scored-on] ¡Eh, yo quería eso!
        [threatening] ¡Un salto más y llego!
        [threatened] Mmm, ¿qué estás tramando?
        [undoing] ¿Un salto atrás? Está bien.
        [won] ¡Croac! ¿Jugamos otra?
        [lost] ¡Ganaste! Salté sin mirar.
        [drew] Empate. ¡Charco para dos!
    }
zuri-about = Una zorrita a la que le encantan las trampas.
zuri-says =
    { $moment ->
       *[meeting] Cuidado. Me gustan las trampas.
        [blocking] Eso ya lo había olido.
        [blocked] Ah, encontraste mi trampa.
        [scoring] Sin hacer ruido. ¡Mío!
        [scored-on] Qué astucia. No lo vi venir.
        [threatening] ¿Ves lo que yo veo?
        [threatened] Huelo una trampa.
        [undoing] ¿Borrando tus huellas?
        [won] ¡Te atrapé! ¿Probamos otra?
        [lost] Me ganaste en astucia. ¡Bravo!
        [drew] Empate. Tú también tienes maña.
    }
okto-about = Un pulpo con un plan en cada brazo.
okto-says =
    { $moment ->
       *[meeting] Ocho brazos, ocho planes. ¿Vamos?
        [blocking] Ya tenía un brazo ahí.
        [blocked] Mmm. Me quedan siete planes.
        [scoring] Con tantos brazos es fácil.
        [scored-on] ¡Se me enredaron los brazos!
        [threatening] Un brazo ya casi llega.
        [threatened] Eso me va a costar un brazo.
        [undoing] Volvamos. Tengo más planes.
        [won] Buena partida. Me hiciste pensar.
        [lost] ¡Ganaste! Aplaudo con los ocho.
        [drew] Empate. ¡Choca esos ocho!
    }
vega-about = Una lechuza que nunca falla. Para ganarle, empieza tú y no falles.
vega-says =
    { $moment ->
       *[meeting] Buenas noches. Veo en la oscuridad.
        [blocking] Eso lo vi hace rato.
        [blocked] Bien visto. Sigue mirando.
        [scoring] Lo decían las estrellas.
        [scored-on] Una jugada brillante.
        [threatening] Ahora mira con atención.
        [threatened] Lo veo.
        [undoing] Mira otra vez. Yo siempre lo hago.
        [won] Vuelve pronto. Cada vez ves más.
        [lost] Ni un error. Me inclino ante ti.
        [drew] Empate. Poca gente llega hasta aquí.
    }
