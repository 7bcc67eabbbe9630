/*
 * A colour is one of the Spectrum's, which follow the terminal's theme, or a fixed tint.
 *
 * Black paper is the terminal's own background and plain white ink its own foreground. That pair
 * costs no colour codes, so it belongs on whatever moves most. A tint costs twice the bytes of a
 * Spectrum colour. Pale tints are deepened on a light theme, and a terminal with fewer than 256
 * colours gets the nearest Spectrum colour.
 */
#ifndef FRAMEBUFFER_COLOURS_H
#define FRAMEBUFFER_COLOURS_H

/* In the Spectrum's order. */
enum { BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE, BRIGHT = 8, GREY = BRIGHT | BLACK };

/* The rest of a byte is xterm's palette: a cube of six levels a side, and 24 greys. */
enum { FIRST_TINT = 16, TINT_LEVELS = 6, FIRST_GREY = 232, COLOUR_COUNT = 256 };
#define TINT(red, green, blue) (FIRST_TINT + ((red)*TINT_LEVELS + (green)) * TINT_LEVELS + (blue))
#define TINT_GREY(level) (FIRST_GREY + (level))

#endif
