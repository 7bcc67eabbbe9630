/* Large lettering for the screens, which grows with the terminal's frame. It is all centred. */
#ifndef UI_LETTERING_H
#define UI_LETTERING_H

#include "framebuffer/frame.h"

/* From this scale up there is room for a large heading on a panel. */
enum { ROOMY_SCALE = 6 };

/* The name of the arcade, in bands of colour as on a 2600. */
void lettering_logo(int row);
int lettering_logo_rows(void);

/* In the capitals of font.h, narrowed if need be to fit so many columns. */
void lettering_heading(int row, int most_columns, int colour, const char *text);
int lettering_heading_rows(void);

#endif
