/* The lines between `map` and `end`. Each function reports what is wrong and returns false. */
#ifndef FORMAT_MAP_LINES_H
#define FORMAT_MAP_LINES_H

#include "format/heading.h"

/* For every line while heading->in_map is set. */
bool map_lines_read(struct heading *heading, struct words *words);

/* For a map that is still open at this line, or with 0 at the end of the heading. */
bool map_lines_lack_end(struct heading *heading, long line, struct problems *problems);

#endif
