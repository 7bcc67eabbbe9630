/* The estimator against the 6502's geometry: the same answers, and the same cycles. */
#include "collision/loop.h"
#include "support/bytes.h"

#include <stddef.h>

/* Both of these follow tests/6502/geometry.s. WITHIN and REFLECT come in three widths each. */
enum { SPAN = 1, OVERLAPS, HOLDS, OF_EDGE, WIDEN, JOIN, GROW, REACH, CONFINE, RANGE };
enum { MOVE_1 = RANGE + 1, MOVE_2, MOVE_AXIS_2, WITHIN, REFLECT = WITHIN + 3 };

static struct machine {
    SIM65_REGISTERS;
    uint8_t span_a[2], span_b[2], box[8], other[8], edge[8], point[4], margin[2];
    uint8_t object[8], room[6];
} machine;

/* The driver keeps a pointer below the machine. */
#define ADDRESS_OF(part) (2 + offsetof(struct machine, part))

enum { TRIALS = 100 };

static struct account cost;
static struct rng rng = {1};

static void assemble(void)
{
    sim65_assemble("geometry", sizeof machine);
}

/* Half lie close to the middle, which gives many ties, and would show a signed comparison. */
static int any_coordinate(enum width width)
{
    static const int middles[] = {[ONE_BYTE] = 1 << 7, 1 << 15, 1 << 23};
    int middle = middles[width];
    int reach = rng_below(&rng, 2) ? 1 : middle - 1;
    return middle + rng_between(&rng, -reach, reach);
}

static struct span any_span(enum width width, uint8_t *bytes)
{
    int one = any_coordinate(width);
    int other = any_coordinate(width);
    struct span span = {min_int(one, other), max_int(one, other)};
    bytes_put(bytes, (int)width, span.first);
    bytes_put(bytes + width, (int)width, span.last);
    return span;
}

static struct box any_box(uint8_t *bytes)
{
    struct span x = any_span(TWO_BYTES, bytes);
    return (struct box){x, any_span(TWO_BYTES, bytes + 4)};
}

static struct vector any_point(uint8_t *bytes)
{
    struct vector point = {.x = any_coordinate(TWO_BYTES)};
    point.y = any_coordinate(TWO_BYTES);
    bytes_put(bytes, 2, point.x);
    bytes_put(bytes + 2, 2, point.y);
    return point;
}

static void assert_box_after(int routine, struct box box)
{
    ck_assert_call(&machine, routine, &cost);
    ck_assert_bytes(machine.box, 2, box.x.first);
    ck_assert_bytes(machine.box + 2, 2, box.x.last);
    ck_assert_bytes(machine.box + 4, 2, box.y.first);
    ck_assert_bytes(machine.box + 6, 2, box.y.last);
}

static void assert_carry_after(int routine, bool carry)
{
    ck_assert_call(&machine, routine, &cost);
    ck_assert_int_eq(machine.flags & SIM65_CARRY, carry);
}

START_TEST(tests_of_spans_and_boxes_match)
{
    uint64_t box_costs = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct span span = any_span(ONE_BYTE, machine.span_a);
        assert_carry_after(SPAN, span_overlaps(span, any_span(ONE_BYTE, machine.span_b), &cost));
        struct box box = any_box(machine.box);
        machine.x = ADDRESS_OF(point);
        assert_carry_after(HOLDS, box_holds(box, any_point(machine.point), &cost));
        machine.x = ADDRESS_OF(other);
        bool overlap = box_overlaps(box, any_box(machine.other), &cost);
        box_costs |= (uint64_t)1 << cost.total / 2;
        assert_carry_after(OVERLAPS, overlap);
    }
    ck_assert_msg(__builtin_popcountll(box_costs) == 4, "not every path was tried");
}
END_TEST

START_TEST(made_and_grown_boxes_match)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct vector from = any_point(machine.edge);
        struct box box = box_of_edge(from, any_point(machine.edge + 4), &cost);
        assert_box_after(OF_EDGE, box);
        machine.x = ADDRESS_OF(point);
        box = box_grown(box, any_point(machine.point), &cost);
        assert_box_after(GROW, box);
        machine.x = ADDRESS_OF(other);
        box = box_joined(box, any_box(machine.other), &cost);
        assert_box_after(JOIN, box);
        int margin = rng_between(&rng, -5000, 5000);
        bytes_put(machine.margin, 2, margin);
        assert_box_after(WIDEN, box_with_margin(box, margin, &cost));
    }
}
END_TEST

START_TEST(an_inner_box_matches)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct loop loop = {.segments = {any_box(machine.other)}, .segment_count = 1};
        struct box start = any_box(machine.box);
        loop.outer = (struct box){{start.x.last, start.x.first}, {start.y.last, start.y.first}};
        loop_fit_inner_box(&loop, &cost);
        machine.x = ADDRESS_OF(other);
        assert_box_after(REACH, loop.inner);
    }
}
END_TEST

START_TEST(a_confined_point_matches)
{
    for (int trial = 0; trial < TRIALS; trial++) {
        struct box box = any_box(machine.box);
        struct vector point = box_confine(box, any_point(machine.point), &cost);
        machine.x = ADDRESS_OF(point);
        ck_assert_call(&machine, CONFINE, &cost);
        ck_assert_bytes(machine.point, 2, point.x);
        ck_assert_bytes(machine.point + 2, 2, point.y);
    }
}
END_TEST

/* Every place of each end: on either side of the point or level with it, near or far. */
START_TEST(the_range_test_of_an_edge_matches)
{
    enum { MIDDLE = 1 << 15, PLACES = 3 * 3 * 3 * 3 };
    bytes_put(machine.point, 2, MIDDLE);
    bytes_put(machine.point + 2, 2, MIDDLE);
    for (int places = 0; places < PLACES; places++) {
        int parts[4];
        for (int i = 0, rest = places; i < COUNT_OF(parts); i++, rest /= 3) {
            parts[i] = (rest % 3 - 1) * (_i ? rng_between(&rng, 1, MIDDLE - 1) : 1);
            bytes_put(&machine.edge[(size_t)i * 2], 2, MIDDLE + parts[i]);
        }
        enum ray ray = loop_edge_range((struct vector){parts[0], parts[1]},
                                       (struct vector){parts[2], parts[3]}, &cost);
        ck_assert_call(&machine, RANGE, &cost);
        ck_assert_int_eq(machine.a, ray);
    }
}
END_TEST

static const struct {
    int routine, axes;
    enum width width;
} moves[] = {{MOVE_1, 2, ONE_BYTE}, {MOVE_2, 2, TWO_BYTES}, {MOVE_AXIS_2, 1, TWO_BYTES}};

START_TEST(moves_match)
{
    int bytes = (int)moves[_i].width;
    uint8_t *axes[] = {machine.object, &machine.object[(size_t)bytes * 2]};
    for (int trial = 0; trial < TRIALS / 4; trial++) {
        int after[COUNT_OF(axes)];
        for (int axis = 0; axis < COUNT_OF(axes); axis++) {
            int before = any_coordinate(moves[_i].width);
            int velocity = any_coordinate(moves[_i].width) - before;
            bytes_put(axes[axis], bytes, before);
            bytes_put(axes[axis] + bytes, bytes, velocity);
            after[axis] = axis < moves[_i].axes ? before + velocity : before;
        }
        charge_move(moves[_i].axes, moves[_i].width, &cost);
        machine.x = ADDRESS_OF(object);
        ck_assert_call(&machine, moves[_i].routine, &cost);
        for (int axis = 0; axis < COUNT_OF(axes); axis++)
            ck_assert_bytes(axes[axis], bytes, after[axis]);
    }
}
END_TEST

START_TEST(reflections_match)
{
    enum width width = (enum width)_i;
    for (int trial = 0; trial < TRIALS; trial++) {
        struct span room = any_span(width, machine.room);
        int position = any_coordinate(width);
        int velocity = any_coordinate(width) - position;
        bytes_put(machine.object, _i, position);
        bytes_put(machine.object + _i, _i, velocity);
        machine.x = ADDRESS_OF(object);
        machine.y = ADDRESS_OF(room);
        if (trial % 4 == 0) {
            reflect_at(room.first, &position, &velocity, width, &cost);
            assert_carry_after(REFLECT + _i - 1, false);
        } else {
            assert_carry_after(WITHIN + _i - 1,
                               !reflect_within(room, &position, &velocity, width, &cost));
        }
        ck_assert_bytes(machine.object, _i, position);
        ck_assert_bytes(machine.object + _i, _i, velocity);
    }
}
END_TEST

int main(void)
{
    sim65_require("ca65 ld65 sim65");
    TCase *tests = suite_begin("6502 geometry");
    tcase_add_checked_fixture(tests, assemble, NULL);
    tcase_add_test(tests, tests_of_spans_and_boxes_match);
    tcase_add_test(tests, made_and_grown_boxes_match);
    tcase_add_test(tests, an_inner_box_matches);
    tcase_add_test(tests, a_confined_point_matches);
    tcase_add_loop_test(tests, the_range_test_of_an_edge_matches, 0, 2);
    tcase_add_loop_test(tests, moves_match, 0, COUNT_OF(moves));
    tcase_add_loop_test(tests, reflections_match, ONE_BYTE, THREE_BYTES + 1);
    return suite_run();
}
