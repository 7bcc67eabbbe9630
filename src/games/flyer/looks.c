/* How the objects look, in the cave and in the legend. */
#include "games/flyer/picture.h"

void draw_object(const struct picture *picture, int column, int row, enum object kind)
{
    static const struct {
        const char *fine, *plain;
        int colour;
        bool on_paper;
    } looks[] = {
        [OBJECT_TANK] = {"FL", "FL", GREEN | BRIGHT, true},
        [OBJECT_GEM] = {"◀▶", "$$", YELLOW | BRIGHT, false},
        [OBJECT_MINE] = {"><", "><", RED | BRIGHT, true},
        [OBJECT_DRONE] = {"▞▚", "/\\", MAGENTA | BRIGHT, false},
        [OBJECT_CHECKPOINT] = {"|▶", "|>", CYAN | BRIGHT, false},
    };
    const struct view *view = picture->view;
    bool fine = view->glyphs == GLYPHS_UNICODE && !view->lean;
    /* Without colour, paper would look like wall. */
    bool on_paper = looks[kind].on_paper && view->colour && !view->lean;
    frame_text(picture->frame, column, row,
               on_paper ? (struct pen){BLACK, looks[kind].colour} : ink(looks[kind].colour),
               fine ? looks[kind].fine : looks[kind].plain);
}
