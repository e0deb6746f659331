store-failed = The arcade cannot reach its records just now; try again in a moment.
met-too-often = Only five games a day with one rival count.
met-newcomers-too-often = Only five games a day count against new accounts that you chose to play.
