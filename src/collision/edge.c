#include "collision/edge.h"

/* For parallel edges whose boxes overlap. */
static bool meets_in_line(struct edge path, struct edge other, struct fraction *first)
{
    struct vector along = vector_minus(path.to, path.from);
    struct vector to_start = vector_minus(other.from, path.from);
    struct vector to_end = vector_minus(other.to, path.from);
    if (vector_cross(to_start, along) != 0 || vector_cross(to_start, to_end) != 0)
        return false;
    int64_t nearer = earlier_of(vector_dot(to_start, along), vector_dot(to_end, along));
    *first =
        nearer > 0 ? (struct fraction){nearer, vector_dot(along, along)} : (struct fraction){0, 1};
    return true;
}

bool edge_meets(struct edge path, struct edge other, struct fraction *first, struct account *cost)
{
    if (!box_overlaps(box_between(path.from, path.to), box_between(other.from, other.to), cost))
        return false;
    cycles_estimate(cost, ROUTINE_EDGE_SIDE, 3);
    struct vector along = vector_minus(path.to, path.from);
    struct vector across = vector_minus(other.to, other.from);
    struct vector gap = vector_minus(other.from, path.from);
    int64_t whole = vector_cross(along, across);
    if (whole == 0)
        return meets_in_line(path, other, first);
    int sign = whole > 0 ? 1 : -1;
    int64_t on_path = sign * vector_cross(gap, across);
    int64_t on_other = sign * vector_cross(gap, along);
    whole *= sign;
    *first = (struct fraction){on_path, whole};
    return on_path >= 0 && on_path <= whole && on_other >= 0 && on_other <= whole;
}

bool edge_is_within(struct edge path, struct vector point, int radius, struct account *cost)
{
    enum { PRODUCTS = 7 };
    cycles_estimate(cost, ROUTINE_MULTIPLY, PRODUCTS);
    struct vector along = vector_minus(path.to, path.from);
    struct vector from_start = vector_minus(point, path.from);
    struct vector from_end = vector_minus(point, path.to);
    int64_t reach = (int64_t)radius * radius;
    if (vector_dot(from_start, along) <= 0)
        return vector_dot(from_start, from_start) <= reach;
    if (vector_dot(from_end, along) >= 0)
        return vector_dot(from_end, from_end) <= reach;
    cycles_estimate(cost, ROUTINE_EDGE_SIDE, 1);
    int64_t aside = vector_cross(along, from_start);
    return aside * aside <= reach * vector_dot(along, along);
}
