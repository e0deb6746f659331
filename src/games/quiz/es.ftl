quiz-title = Quiz
quiz-blurb = Elige la correcta entre cuatro, en cualquier materia.
quiz-lesson =
    Elige la respuesta: 1, 2, 3 o 4.
    Lo que falles vuelve al final.
    ¡Acertar vale más que ir rápido!
quiz-rules =
    Cada pregunta tiene cuatro opciones, y una es correcta. Ganas un punto por cada una que aciertes al primer intento.
    Si fallas, ves la correcta y esperas dos segundos. Esa pregunta vuelve una vez, al final.

    Con los mismos puntos, gana quien tardó menos. Al final puedes practicar solo lo que fallaste. Solo tú y tus docentes ven tus errores.
quiz-notation = Una jugada es el número de una opción, del 1 al 4.
quiz-too-few = El Quiz necesita un mazo con al menos cuatro respuestas distintas.
quiz-questions = Preguntas
quiz-ask = La pregunta muestra
quiz-terms = Términos
quiz-answers = Respuestas
quiz-both = Ambos lados
quiz-score =
    { $n ->
        [one] { $n } acierto
       *[other] { $n } aciertos
    }
quiz-finish = Gana quien más acierta
quiz-twist = Las preguntas son iguales para todo el grupo. El tiempo solo desempata.
quiz-right = Aciertos
quiz-in-a-row = Seguidos
quiz-number = Pregunta { $n } de { $of }
quiz-once-more = Un intento más
quiz-choice = { $n }) { $text }
quiz-hint-answer = responder
quiz-was-right = ¡Bien! { $prompt }: { $answer }.
quiz-was-wrong = Esa no. { $prompt }: { $answer }.
quiz-comes-back = Volverá al final.
quiz-remember = Recuerda la correcta.
quiz-you-missed = Fallo: { $prompt } → { $answer }. Elegiste { $chosen }.
quiz-not = y no { $chosen }
quiz-to-learn = Para repasar
quiz-and-more = y { $n } más, que verás al practicar
quiz-nothing-missed = ¡Ni un fallo!
quiz-out-of = Aciertos: { $n } de { $of }
quiz-not-that = Esa no
quiz-done = Resueltas
badge-full-marks = Nota máxima
badge-full-marks-how = Acierta todas las preguntas de un { quiz-title } de diez o más.
badge-fully-charged = A plena carga
badge-fully-charged-how = Acierta todas las preguntas de un { quiz-title } de veinte o más sobre los iones.
badge-summit = La cumbre
badge-summit-how = Acierta todas las preguntas de un { quiz-title } de cincuenta o más.
quiz-coach-missed = { $prompt } va con { $answer }, y no con { $chosen }.
quiz-coach-summary = Aciertos al primer intento: { $n } de { $of }.
badge-five-running = Cinco seguidas
badge-five-running-how = Acierta cinco preguntas seguidas en { quiz-title }.
