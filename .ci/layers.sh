#!/bin/sh
# Checks the shape of src/, given a folder in which it has been built: each folder includes only
# those below it, no game includes another, only term/ sees ncurses, and no files depend on each
# other in a circle.
set -eu
build=$(cd "$1" && pwd)
cd "$(dirname "$0")/../src"

grep -rn --include='*.[ch]' '^ *# *include' . | awk -F: '
BEGIN {
    count = split("base timing collision framebuffer term games format match store ui cli", upward, " ")
    for (i = 1; i <= count; i++)
        height[upward[i]] = i
}
function refuse(why) {
    print "src/" substr($1, 3) ":" $2 ": " why
    failed = 1
}
{
    split(substr($1, 3), file, "/")
    if ($3 ~ /[<\/](n?curses|term)\.h>/ && file[1] != "term")
        refuse("only term/ may include ncurses")
    if (split($3, quoted, "\"") < 3)
        next
    header_depth = split(quoted[2], header, "/")
    if (!(header[1] in height) || height[header[1]] > height[file[1]] ||
        (file[1] == "games" && header[1] == "term"))
        refuse(file[1] "/ may not include " quoted[2])
    else if (header[1] == "games" && header_depth > 2 && header[2] != file[2] && file[1] == "games")
        refuse("only a game itself may include its own headers: " quoted[2])
}
END { exit failed }'

# A source file and its header count as one. It depends on what it includes and on what it calls.
includes() {
    grep -r --include='*.[ch]' '^#include "' . | sed 's|^\./\(.*\)\.[ch]:#include "\(.*\)\.h".*|\1 \2|'
}
calls() {
    find . -name '*.c' | while read -r source; do
        nm -gP "$build/src/${source%.c}.o" | sed "s|^|${source%.c} |; s|^\./||"
    done | awk '
        $3 == "U" { wanted[$1 " " $2] }
        $3 != "U" { home[$2] = $1; defined = 1 }
        END {
            for (pair in wanted)
                if (split(pair, part, " ") && part[2] in home)
                    print part[1], home[part[2]]
            exit !defined
        }'
}
dependencies=$(includes && calls)
echo "$dependencies" | tsort >/dev/null
