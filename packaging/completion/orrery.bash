# Completion of orrery for bash. The program itself says what may come next.
# shellcheck shell=bash

_orrery() {
    local word words=() choices
    # Bash makes three words of --flag=value.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] || words+=("$word")
    done
    word=$2
    [[ $word != = ]] || word=
    choices=$("${1/#\~/$HOME}" __complete "${words[@]}" "$word" 2>/dev/null | cut -f 1)
    COMPREPLY=()
    case $choices in
    :files) compopt -o default ;;
    :folders) compopt -o dirnames ;;
    *) mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word") ;;
    esac
}

complete -F _orrery orrery
