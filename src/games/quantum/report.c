/* The state as a hash, for recordings, and as JSON, for bots. */
#include "base/json.h"
#include "games/quantum/quantum.h"

static void hash_vector(uint64_t *hash, struct vector vector)
{
    hash_add(hash, vector.x);
    hash_add(hash, vector.y);
}

/* The boxes follow from the entries, and the head is the probe. */
static void hash_trail(uint64_t *hash, const struct trail *trail)
{
    hash_add(hash, trail->count);
    hash_add(hash, trail->missing_edges);
    hash_add(hash, trail->period);
    hash_add(hash, trail->period_age);
    hash_add(hash, trail->laid);
    for (int i = 0; i < trail->count; i++) {
        hash_vector(hash, trail->entries[i].at);
        hash_add(hash, trail->entries[i].period);
    }
}

static void hash_particle(uint64_t *hash, const struct particle *particle)
{
    hash_add(hash, particle_types[particle->kind].number);
    if (particle->kind == KIND_GONE)
        return;
    hash_vector(hash, particle->at);
    hash_vector(hash, particle->velocity);
    hash_add(hash, particle->heading);
    hash_add(hash, particle->timer);
    hash_add(hash, particle->splits_left);
    hash_add(hash, particle->partner);
}

void quantum_hash(const void *state, uint64_t *hash)
{
    const struct quantum *game = state;
    hash_add(hash, game->method);
    hash_add(hash, game->clock);
    hash_add(hash, game->loops);
    hash_add(hash, game->shield_ticks);
    hash_add(hash, game->nuclei);
    hash_vector(hash, game->start);
    hash_vector(hash, game->probe.at);
    hash_vector(hash, game->probe.course);
    hash_add(hash, game->probe.heading);
    hash_add(hash, game->probe.spin);
    hash_trail(hash, &game->trail);
    hash_add(hash, game->particle_count);
    for (int i = 0; i < game->particle_count; i++)
        hash_particle(hash, &game->particles[i]);
}

static void report_place(struct text *json, const char *x_key, const char *y_key, struct vector at)
{
    json_int(json, x_key, at.x / FINE);
    json_int(json, y_key, at.y / FINE);
}

static void report_velocity(struct text *json, struct vector velocity)
{
    json_int(json, "dx", velocity.x);
    json_int(json, "dy", velocity.y);
}

static void report_particle(const struct quantum *game, const struct particle *particle,
                            struct text *json)
{
    struct vector at = quantum_forecast(game, particle, 0);
    json_open(json, NULL, '{');
    json_int(json, "id", particle - game->particles);
    json_word(json, "kind", particle_types[particle->kind].name);
    report_place(json, "x", "y", at);
    if (particle->kind == KIND_ELECTRON) {
        report_velocity(json, vector_minus(quantum_forecast(game, particle, 1), at));
        json_int(json, "nucleus", particle->partner);
    } else {
        report_velocity(json, particle->velocity);
    }
    if (quantum_is_bonded(particle))
        json_int(json, "bond", particle->partner);
    json_int(json, "radius", quantum_radius(game, particle->kind));
    if (particle->kind == KIND_PULSAR)
        json_int(json, "chasing", quantum_pulsars_chase(game));
    if (particle->kind == KIND_SPLITTER)
        json_int(json, "cracking", quantum_is_cracking(particle));
    text_add_char(json, '}');
}

static void report_particles(const struct quantum *game, struct text *json)
{
    json_open(json, "particles", '[');
    for (int i = 0; i < game->particle_count; i++)
        if (quantum_is_present(&game->particles[i]))
            report_particle(game, &game->particles[i], json);
    text_add_char(json, ']');
}

static void report_trail(const struct quantum *game, struct text *json)
{
    json_open(json, "trail", '[');
    for (int i = 0; i < game->trail.count; i++) {
        json_open(json, NULL, '[');
        report_place(json, NULL, NULL, game->trail.entries[i].at);
        text_add_char(json, ']');
    }
    text_add_char(json, ']');
}

static void report_fading(const struct trail *trail, struct text *json)
{
    json_open(json, "fading", '[');
    for (int i = 0; i < trail->count; i++)
        json_int(json, NULL, trail_periods_left(trail, i));
    text_add_char(json, ']');
}

void quantum_report(const void *state, const char *wanted, struct text *json)
{
    const struct quantum *game = state;
    const struct probe *probe = &game->probe;
    int speed = vector_is_zero(probe->course) ? 0 : quantum_setting(game, SET_PROBE_SPEED);
    report_place(json, "x", "y", probe->at);
    report_velocity(json, vector_toward(probe->heading, speed));
    json_int(json, "shield", game->shield_ticks);
    json_int(json, "nuclei", game->nuclei);
    json_int(json, "loops", game->loops);
    json_int(json, "clock", game->clock);
    json_int(json, "bonds_live", quantum_bonds_live(game, 0));
    json_int(json, "trail_ticks", quantum_trail_period(game));
    if (json_is_wanted(wanted, "particles"))
        report_particles(game, json);
    if (json_is_wanted(wanted, "trail"))
        report_trail(game, json);
    if (json_is_wanted(wanted, "fading"))
        report_fading(&game->trail, json);
    if (json_is_wanted(wanted, "probe_radius"))
        json_int(json, "probe_radius", quantum_setting(game, SET_PROBE_RADIUS));
    if (json_is_wanted(wanted, "bonds_soon"))
        json_int(json, "bonds_soon",
                 !quantum_bonds_live(game, 0) && quantum_bonds_live(game, BOND_WARNING_TICKS));
}

int quantum_explain(const void *state, struct text *out)
{
    const struct quantum *game = state;
    if (game->progress.status == STATUS_OVER)
        text_addf(out, "touched a %s at x %d, y %d,", game->events.killer, game->probe.at.x / FINE,
                  game->probe.at.y / FINE);
    else
        text_add(out, "ran out of time");
    text_addf(out, " with %d %s left", game->nuclei, game->nuclei == 1 ? "nucleus" : "nuclei");
    return game->progress.level->line;
}
