# shellcheck shell=bash
# Completion for bash. It reads `overscan COMMAND --help`, so it cannot fall behind the program.

_overscan_words() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -W "$1" -- "$current")
}

_overscan_paths() {
    compopt -o filenames 2>/dev/null
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$1" -- "$current")
}

_overscan() {
    local program=${1/#\~/$HOME} current=$2 previous=$3 command=() word help value
    # Bash cuts --tv=pal into three words.
    [[ $previous = = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word = -* ]] && break
        command+=("$word")
        [[ $word = explain ]] || break
    done
    help=$("$program" "${command[@]}" --help 2>/dev/null)
    value=$(awk -F '  +' -v option="$previous" \
        'split($2, words, " ") == 2 && words[1] == option { print words[2] }' <<<"$help")

    COMPREPLY=()
    if [[ -z $value && $current = -* ]]; then
        _overscan_words "$(awk '/^  --/ { print $1 }' <<<"$help")"
    elif [[ -z $value && $help = *Commands:* ]]; then
        ((COMP_CWORD == ${#command[@]} + 1)) || return 0
        _overscan_words "$(awk -v at="$COMP_CWORD" '/^  [a-z]/ && !seen[$at]++ { print $at }' \
            <<<"$help")"
    else
        case ${value:-${help%%$'\n'*}} in
        [[:lower:]]*) _overscan_words "${value//|/ }" ;;
        DIR) _overscan_paths -d ;;
        *FILE* | *PACK* | *SCRIPT*) _overscan_paths -f ;;
        *GAME*) _overscan_words "$("$program" --help | awk '$1 == "run" { exit } /^  / { print $1 }')" ;;
        esac
    fi
}

complete -F _overscan overscan
