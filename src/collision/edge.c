#include "collision/edge.h"

/* For parallel edges whose boxes overlap. */
static bool meets_in_line(struct edge path, struct edge other, struct fraction *first,
                          struct account *cost)
{
    struct vector along = vector_minus(path.to, path.from);
    struct vector to_start = vector_minus(other.from, path.from);
    struct vector to_end = vector_minus(other.to, path.from);
    if (cross_product(to_start, along, cost) != 0 || cross_product(to_start, to_end, cost) != 0)
        return false;
    int64_t nearer =
        earlier_of(dot_product(to_start, along, cost), dot_product(to_end, along, cost));
    *first = nearer > 0 ? (struct fraction){nearer, dot_product(along, along, cost)}
                        : (struct fraction){0, 1};
    return true;
}

bool edge_meets_nearby(struct edge path, struct edge other, struct fraction *first,
                       struct account *cost)
{
    struct vector along = vector_minus(path.to, path.from);
    struct vector across = vector_minus(other.to, other.from);
    struct vector gap = vector_minus(other.from, path.from);
    int64_t whole = cross_product(along, across, cost);
    if (whole == 0)
        return meets_in_line(path, other, first, cost);
    int sign = whole > 0 ? 1 : -1;
    int64_t on_path = sign * cross_product(gap, across, cost);
    int64_t on_other = sign * cross_product(gap, along, cost);
    whole *= sign;
    *first = (struct fraction){on_path, whole};
    return on_path >= 0 && on_path <= whole && on_other >= 0 && on_other <= whole;
}

bool edge_is_within(struct edge path, struct vector point, int radius, struct account *cost)
{
    struct vector along = vector_minus(path.to, path.from);
    struct vector from_start = vector_minus(point, path.from);
    struct vector from_end = vector_minus(point, path.to);
    int64_t reach = product_of(radius, radius, TWO_BYTES, cost);
    if (dot_product(from_start, along, cost) <= 0)
        return dot_product(from_start, from_start, cost) <= reach;
    if (dot_product(from_end, along, cost) >= 0)
        return dot_product(from_end, from_end, cost) <= reach;
    int64_t aside = cross_product(along, from_start, cost);
    return product_of(aside, aside, FOUR_BYTES, cost) <=
           product_of(dot_product(along, along, cost), reach, FOUR_BYTES, cost);
}
