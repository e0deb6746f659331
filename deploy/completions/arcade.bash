# Completes `arcade` and `arcade-admin` in bash. Where no command or flag fits, bash offers files.
_arcade() {
    local typed=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
    [[ $1 != *arcade-admin ]] || typed=(admin "${typed[@]}")
    local words
    words=$(arcade complete -- "${typed[@]}")
    [[ $2 == -* ]] || words=$(grep -v '^-' <<<"$words")
    [[ $3 != --data && $3 != --config ]] || words=
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$2")
}
complete -o default -F _arcade arcade arcade-admin
