#!/bin/sh
# Checks that each folder of src/ includes only the folders below it, that no game includes another,
# and that only term/ sees ncurses.
set -eu
cd "$(dirname "$0")/../src"

grep -rn '^ *# *include' . | awk -F: '
BEGIN {
    allowed["core"] = "core"
    allowed["term"] = "core term"
    allowed["games"] = "core games"
    allowed["match"] = "core term games match"
    allowed["store"] = allowed["match"] " store"
    allowed["ui"] = allowed["store"] " ui"
    allowed["cli"] = allowed["ui"] " cli"
}
function refuse(why) {
    print "src/" substr($1, 3) ":" $2 ": " why
    failed = 1
}
$1 ~ /\.[ch]$/ {
    split(substr($1, 3), file, "/")
    if ($3 ~ /[<\/](n?curses|term)\.h>/ && file[1] != "term")
        refuse("only term/ may include ncurses")
    if (split($3, quoted, "\"") < 3)
        next
    header_depth = split(quoted[2], header, "/")
    if (!index(" " allowed[file[1]] " ", " " header[1] " "))
        refuse(file[1] "/ may not include " quoted[2])
    else if (header[1] == "games" && header_depth > 2 && file[1] == "games" && header[2] != file[2])
        refuse("a game may not include another: " quoted[2])
}
END { exit failed }'
