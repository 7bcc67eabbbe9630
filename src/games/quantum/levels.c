/* Maps: a small picture of the field, stretched to fit it, that places the probe and particles. */
#include "games/quantum/quantum.h"

enum {
    MAP_ROWS_LIMIT = FIELD_ROWS,
    START = '@',
    EMPTY = '.',
    STILL_NUCLEUS = '+',
    BOND_GROUPS = 9
};

/* In the order of their headings. */
static const char arrows[] = ">v<^";

static int bond_group(char cell)
{
    return cell >= '1' && cell <= '9' ? cell - '0' : 0;
}

static enum kind kind_of(char cell)
{
    for (enum kind kind = 0; cell != EMPTY && kind < KIND_COUNT; kind++)
        if (particle_types[kind].letters && strchr(particle_types[kind].letters, cell))
            return kind;
    return KIND_GONE;
}

static const char *advice_for(char cell)
{
    static const struct {
        const char *typed, *advice;
    } near_misses[] = {
        {"o0Nn", "a nucleus is the capital letter O"},
        {"t", "a triangle is a capital T"},
        {"p", "a pulsar is a capital P"},
        {"s", "a splitter is a capital S"},
        {"V", "a nucleus that sets off downward is a small v"},
        {"eE", "electrons come with each nucleus; set how many with 'electrons N'"},
        {"#|", "the field has no inner walls; empty space is a dot"},
        {"-=", "empty space is a dot, and nuclei with the same digit are bonded"},
        {"_,", "empty space is a dot"},
    };
    for (int i = 0; i < COUNT_OF(near_misses); i++)
        if (strchr(near_misses[i].typed, cell))
            return near_misses[i].advice;
    return "use . @ O + < > ^ v T P S * or 1 to 9";
}

bool quantum_read_row(const char *word, struct map_row *row, struct problems *problems)
{
    int columns = 0;
    for (const char *at = word; *at; at++, columns++) {
        if (*at == EMPTY || *at == START || kind_of(*at) != KIND_GONE)
            continue;
        const char *end = at;
        text_next_character(&end);
        return problem(problems, row->line, "column %d: '%.*s' is not a map character; %s",
                       map_row_column(row, columns), (int)(end - at), at, advice_for(*at));
    }
    if (columns > MAP_COLUMNS_LIMIT)
        return problem(problems, row->line,
                       "this row has %d columns; the limit is %d, so remove %d", columns,
                       MAP_COLUMNS_LIMIT, columns - MAP_COLUMNS_LIMIT);
    memcpy(row->cells, word, (size_t)columns + 1);
    row->code = (uint32_t)columns;
    return true;
}

static int width_of(const struct level *level, int row)
{
    return (int)level_row(level, row)->code;
}

/* The commonest width is taken to be the one that was meant. */
static bool accept_widths(const struct level *level, struct problems *problems)
{
    int rows_with[MAP_COLUMNS_LIMIT + 1] = {0};
    int usual = 0;
    for (int row = 0; row < level->rows; row++)
        if (++rows_with[width_of(level, row)] > rows_with[usual])
            usual = width_of(level, row);
    for (int i = 0; i < level->distinct_rows; i++) {
        int columns = (int)level->distinct[i].code;
        if (columns != usual)
            problem(problems, level->distinct[i].line,
                    "this row has %d columns where the map has %d; %s %d", columns, usual,
                    columns < usual ? "add" : "remove", abs(usual - columns));
    }
    return rows_with[usual] == level->rows;
}

static int count_cells(const struct level *level, const char *wanted)
{
    int count = 0;
    for (int row = 0; row < level->rows; row++)
        for (const char *cell = level_row(level, row)->cells; *cell; cell++)
            count += *cell != EMPTY && strchr(wanted, *cell);
    return count;
}

static bool accept_start(const struct level *level, struct problems *problems)
{
    int starts = 0;
    for (int i = 0; i < level->rows; i++) {
        const struct map_row *row = level_row(level, i);
        for (int column = 0; row->cells[column]; column++)
            if (row->cells[column] == START && ++starts > 1)
                return problem(problems, row->line,
                               "column %d: a second @; the probe has one start, so make it a dot",
                               map_row_column(row, column));
    }
    return true;
}

static bool accept_particles(const struct level *level, struct problems *problems)
{
    int nuclei = count_cells(level, particle_types[KIND_NUCLEUS].letters);
    int particles = nuclei * level->settings[SET_ELECTRONS];
    for (enum kind kind = 0; kind < KIND_COUNT; kind++)
        if (particle_types[kind].letters)
            particles += count_cells(level, particle_types[kind].letters);
    if (nuclei == 0)
        return problem(problems, level->line, "this map has no nucleus to capture; add an O");
    return particles <= PARTICLES_LIMIT ||
           problem(problems, level->line,
                   "this map has %d particles, electrons included; the limit is %d, so remove "
                   "some or lower 'electrons'",
                   particles, PARTICLES_LIMIT);
}

bool quantum_accept_level(const struct level *level, struct problems *problems)
{
    if (level->rows > MAP_ROWS_LIMIT)
        return problem(problems, level_row(level, MAP_ROWS_LIMIT)->line,
                       "this map has %d rows; the limit is %d, so remove %d", level->rows,
                       MAP_ROWS_LIMIT, level->rows - MAP_ROWS_LIMIT);
    bool even = accept_widths(level, problems);
    bool one_start = accept_start(level, problems);
    return accept_particles(level, problems) && even && one_start;
}

static struct vector place_of(const struct level *level, int column, int row)
{
    return (struct vector){(2 * column + 1) * FIELD_WIDTH / (2 * width_of(level, row)),
                           (2 * row + 1) * FIELD_HEIGHT / (2 * level->rows)};
}

static int first_heading(struct quantum *game, char cell, struct vector at)
{
    enum { LEAST_SLANT = 20 };
    if (strchr(arrows, cell))
        return (int)(strchr(arrows, cell) - arrows) * QUARTER_TURN;
    if (kind_of(cell) == KIND_PHOTON)
        return at.x < FIELD_WIDTH / 2 ? 0 : HALF_TURN;
    int quarter = rng_below(&game->progress.rng, FULL_TURN / QUARTER_TURN);
    int slant = rng_between(&game->progress.rng, LEAST_SLANT, QUARTER_TURN - LEAST_SLANT);
    return quarter * QUARTER_TURN + slant;
}

static struct particle *add_particle(struct quantum *game, char cell, struct vector at)
{
    struct particle *particle = &game->particles[game->particle_count++];
    enum kind kind = kind_of(cell);
    *particle = (struct particle){
        .kind = kind,
        .at = kind == KIND_PHOTON ? at : box_nearest(quantum_room(game), at),
        .splits_left = kind == KIND_SPLITTER ? quantum_setting(game, SET_SPLITS) : 0,
        .partner = NO_PARTNER,
    };
    if (cell != STILL_NUCLEUS)
        quantum_launch(game, particle, first_heading(game, cell, at));
    game->nuclei += kind == KIND_NUCLEUS;
    return particle;
}

static void add_electrons(struct quantum *game, int nucleus, int count)
{
    int first = rng_below(&game->progress.rng, FULL_TURN);
    for (int i = 0; i < count; i++)
        game->particles[game->particle_count++] = (struct particle){
            .kind = KIND_ELECTRON, .heading = first + i * FULL_TURN / count, .partner = nucleus};
}

void quantum_lay_out(struct quantum *game)
{
    const struct level *level = game->progress.level;
    int electrons = level->settings[SET_ELECTRONS];
    int last_of_group[BOND_GROUPS + 1];
    for (int group = 0; group <= BOND_GROUPS; group++)
        last_of_group[group] = NO_PARTNER;
    game->particle_count = 0;
    game->nuclei = 0;
    game->start = (struct vector){FIELD_WIDTH / 2, FIELD_HEIGHT - UNITS_PER_ROW * FINE};
    for (int row = 0; row < level->rows; row++) {
        for (int column = 0; column < width_of(level, row); column++) {
            char cell = level_row(level, row)->cells[column];
            int index = game->particle_count;
            if (cell == START)
                game->start = place_of(level, column, row);
            if (cell == START || cell == EMPTY)
                continue;
            add_particle(game, cell, place_of(level, column, row))->partner =
                last_of_group[bond_group(cell)];
            if (bond_group(cell))
                last_of_group[bond_group(cell)] = index;
            if (kind_of(cell) == KIND_NUCLEUS)
                add_electrons(game, index, electrons);
        }
    }
}

static void audit_bonds(const struct level *level, struct problems *problems)
{
    for (char digit[] = "1"; bond_group(digit[0]); digit[0]++)
        if (count_cells(level, digit) == 1)
            problem_warn(problems, level->line,
                         "nucleus %s has nothing to bond with; add another %s or make it an O",
                         digit, digit);
}

static void audit_start(const struct quantum *game, struct problems *problems)
{
    for (int i = 0; i < game->particle_count; i++) {
        const struct particle *particle = &game->particles[i];
        int distance = vector_length(vector_minus(particle->at, game->start));
        if (quantum_is_deadly(particle->kind) &&
            distance < 2 * quantum_reach(game, particle->kind)) {
            problem_warn(problems, game->progress.level->line,
                         "the probe starts beside a deadly particle; put an @ in a clear place");
            return;
        }
    }
}

/* The shortest loop round a still nucleus is a circle that just clears it. */
static void audit_trail(const struct quantum *game, struct problems *problems)
{
    enum { TWO_PI_TENTHS = 63 };
    int needed = quantum_reach(game, KIND_NUCLEUS) * TWO_PI_TENTHS / 10;
    int ticks = TRAIL_ENTRIES_LIMIT * quantum_setting(game, SET_TRAIL_TICKS);
    bool by_keys = ticks * quantum_setting(game, SET_PROBE_SPEED) >= needed &&
                   ticks * quantum_setting(game, SET_TURN_DEGREES) >= HALF_TURN + QUARTER_TURN;
    if (!by_keys)
        problem_warn(problems, game->progress.level->line,
                     "with keys the trail fades before it can circle a nucleus; raise "
                     "trail-ticks, probe-speed or turn-degrees");
}

void quantum_audit_level(const struct level *level, struct problems *problems)
{
    struct quantum game = {.progress.level = level};
    quantum_lay_out(&game);
    audit_bonds(level, problems);
    audit_start(&game, problems);
    audit_trail(&game, problems);
    if (level->settings[SET_WALL_GAP] * FINE <= quantum_reach(&game, KIND_NUCLEUS))
        problem_warn(problems, level->line,
                     "the probe cannot pass between a nucleus and the wall; raise wall-gap");
}
