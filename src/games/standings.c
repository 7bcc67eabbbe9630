#include "games/standings.h"

enum { LEAD_SIZE = 32, MOST_COLUMNS_EACH = 24 };

/* The sign says it too, for those who have no colour. */
static struct pen write_lead(char text[LEAD_SIZE], int64_t lead)
{
    snprintf(text, LEAD_SIZE, lead ? " %+lld " : " even ", (long long)lead);
    return lead ? (struct pen){BLACK, BRIGHT | (lead > 0 ? GREEN : RED)} : ink(WHITE);
}

void standings_draw(const struct progress *progress, const struct view *view, struct frame *frame,
                    struct area area)
{
    for (int i = 0; i < view->ghost_count; i++) {
        const struct ghost *ghost = &view->ghosts[i];
        struct pen name_pen = ink(ghost->has_left ? GREY : ghost->colour);
        char lead[LEAD_SIZE];
        struct pen lead_pen = write_lead(lead, progress->score - ghost->progress->score);
        if (area.rows > 1) {
            int row = area.row + i * min_int(area.rows / view->ghost_count, 3);
            frame_clipped(frame, area.column, row, area.columns, name_pen, ghost->name);
            frame_clipped(frame, area.column, row + 1, area.columns, lead_pen, lead);
            continue;
        }
        int columns = min_int(area.columns / view->ghost_count, MOST_COLUMNS_EACH);
        int column = area.column + i * columns;
        int name_columns =
            clamp_int(columns - (int)strlen(lead) - 2, 0, frame_text_columns(ghost->name));
        frame_fill(frame, (struct area){column, area.row, name_columns + 2, 1}, ' ', ink(WHITE));
        frame_clipped(frame, column + 1, area.row, name_columns, name_pen, ghost->name);
        frame_text(frame, column + name_columns + 2, area.row, lead_pen, lead);
    }
}
