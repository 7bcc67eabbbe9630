/* What a script can ask of a match. */
#ifndef MATCH_REPORT_H
#define MATCH_REPORT_H

#include "match/match.h"

extern const char *const status_names[];

/* The report, as a line of JSON. */
void match_report(const struct match *match, struct text *out);

/*
 * The same with only these keys, as a script's `print` has them. Returns NULL, or else the first
 * key that the report lacks.
 */
const char *match_report_keys(const struct match *match, const char *keys, struct text *scratch,
                              struct text *out);

/* The picture, as 24 lines of ASCII. */
void match_screen(const struct match *match, struct text *out);

#endif
