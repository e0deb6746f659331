store-failed = The arcade cannot reach its records just now; try again in a moment.
