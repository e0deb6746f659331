quiz-title = Quiz
quiz-blurb = Pick the right one of four, in any subject.
quiz-lesson =
    Pick the right answer: 1, 2, 3 or 4.
    What you miss comes back at the end.
    Knowing beats guessing fast!
quiz-rules =
    Each question has four choices, and one is right. You score a point for each that you get right at the first try.
    After a wrong answer you see the right one and wait two seconds. That question comes back once, at the end.

    Of two equal scores the quicker is better. At the end you can practise just what you missed. Only you and your teachers see your mistakes.
quiz-notation = A move is the number of a choice, from 1 to 4.
quiz-too-few = Quiz needs a deck with at least four different answers.
quiz-questions = Questions
quiz-ask = Questions show
quiz-terms = Terms
quiz-answers = Answers
quiz-both = Both sides
quiz-score = { $n } right
quiz-finish = The best score wins
quiz-twist = Everyone gets the same questions. Time only breaks a tie.
quiz-right = Right
quiz-in-a-row = In a row
quiz-number = Question { $n } of { $of }
quiz-once-more = One more try
quiz-choice = { $n }) { $text }
quiz-hint-answer = answer
quiz-was-right = Right! { $prompt }: { $answer }.
quiz-was-wrong = Not that one. { $prompt }: { $answer }.
quiz-comes-back = It will come back at the end.
quiz-remember = Remember the right one.
quiz-you-missed = Missed: { $prompt } → { $answer }. You chose { $chosen }.
quiz-not = not { $chosen }
quiz-to-learn = To learn for next time
quiz-and-more = and { $n } more, which you will see in practice
quiz-nothing-missed = Nothing missed!
quiz-out-of = { $n } of { $of } right
quiz-not-that = Not that one
quiz-done = Solved
badge-full-marks = Full marks
badge-full-marks-how = Get every question right in a quiz of ten or more.
badge-fully-charged = Fully charged
badge-fully-charged-how = Get every question right in a quiz of twenty or more on the ions.
badge-summit = The summit
badge-summit-how = Get every question right in a quiz of fifty or more.
quiz-coach-missed = { $prompt } goes with { $answer }, and not with { $chosen }.
quiz-coach-summary = Right at the first try: { $n } of { $of }.
badge-five-running = Five in a row
badge-five-running-how = Get five questions right in a row in Quiz.
