#!/bin/sh
# Tries an installation as a user would: installed.sh PREFIX
set -eu
prefix=$1
home=$(mktemp -d)
HOME=$home
PATH=$prefix/bin:$PATH
cd "$home"
unset XDG_DATA_HOME XDG_CONFIG_HOME MANPATH

terminal() {
    tmux -S "$home/tmux" "$@"
}

finish() {
    [ $? = 0 ] || echo "$prefix does not work; 'sh -x $0' shows where" >&2
    terminal kill-server 2>/dev/null || true
    rm -rf "$home"
}
trap finish EXIT

await() {
    for _ in $(seq 200); do
        "$@" && return
        sleep 0.1
    done
    echo "gave up waiting for: $*" >&2
    exit 1
}

shows() {
    terminal capture-pane -p -t "$1" | grep -q "$2"
}

for game in bricks flyer quantum; do
    terminal new-session -d -s $game -x 80 -y 24 \
        "overscan $game --auto --record $game.rec; echo status \$?; read -r line"
    await grep -qs '^[0-9]* .*fire' $game.rec
    await shows $game AUTO
    terminal send-keys -t $game q
    await shows $game 'status 0'
    overscan run $game.rec | grep -q '"piloted":true'
    man overscan-$game | grep -q SETTINGS
done
man overscan | grep -q SYNOPSIS
man overscan-guests | grep -q CERTIFICATES
man 5 overscan | grep -q RECORDINGS
overscan check bricks flyer quantum endless "$prefix"/share/overscan/levels/*.txt >/dev/null
python3 "$prefix/share/doc/overscan/examples/bricks_bot.py" >/dev/null
test -s "$prefix/share/bash-completion/completions/overscan"
test -s "$prefix/share/zsh/site-functions/_overscan"
echo "$prefix: the games play, the manual opens and the packs are found"
