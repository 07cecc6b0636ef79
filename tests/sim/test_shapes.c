/* Sweeps and overlaps against an oracle that shares nothing with them: a search in doubles for the least distance. */
#include "base/random.h"
#include "compile/geometry/solids.h"
#include "sim/motion/soonest.h"
#include "support/check.h"

enum { CASES = 150, SEARCH_STEPS = 32 };

typedef struct Search {
    Cast cast;
    Shape shape;
    double time, across;
} Search;

/* The least value of a convex function between 0 and `end`, by golden sections. */
static double least(double (*value)(Search, double), Search search, double end, int steps) {
    const double ratio = 0.6180339887498949;
    double low = 0;
    double high = end;
    double inner = value(search, end * ratio);
    for (int i = 0; i < steps; i++) {
        double next = value(search, high + (low - high) * ratio);
        if (next < inner) {
            high = low + (high - low) * ratio;
            inner = next;
        } else {
            double near = high + (low - high) * ratio;
            low = high;
            high = near;
        }
    }
    return inner;
}

/* The signed distance from the body to a box, which may be a point. */
static double gap_to_box(const Search *search, const double min[3], const double max[3]) {
    const Cast *cast = &search->cast;
    double radius = cast->form.round ? cast->form.size.x / 2.0 : 0;
    double square = 0;
    double most = -INFINITY;
    for (int axis = 0; axis < 3; axis++) {
        double half = cast->form.size.axis[axis] / 2.0;
        double middle = cast->from.axis[axis] + cast->delta.axis[axis] * search->time + (axis == 1 ? half : 0);
        double apart = MAX(min[axis] - middle, middle - max[axis]) - (half - radius);
        square += apart > 0 ? apart * apart : 0;
        most = MAX(most, apart);
    }
    return (most > 0 ? sqrt(square) : most) - radius;
}

static double gap_to_point(Search search, double along) {
    const Vec3 *corner = search.shape.corner;
    double point[3];
    for (int axis = 0; axis < 3; axis++) {
        point[axis] = corner[0].axis[axis] * (1 - search.across - along) + corner[1].axis[axis] * search.across +
                      corner[2].axis[axis] * along;
    }
    return gap_to_box(&search, point, point);
}

static int steps_for(const Shape *shape) {
    return 18 + (int)(2.1 * log(1 + (double)vdistance(shape->bounds.min, shape->bounds.max)));
}

static double gap_to_line(Search search, double across) {
    search.across = across;
    return least(gap_to_point, search, 1 - across, steps_for(&search.shape) + 6);
}

static double gap_at(Search search, double time) {
    search.time = time;
    if (!shape_is_box(&search.shape)) {
        return least(gap_to_line, search, 1, steps_for(&search.shape));
    }
    Box box = search.shape.bounds;
    return gap_to_box(&search, (double[]){box.min.x, box.min.y, box.min.z},
                      (double[]){box.max.x, box.max.y, box.max.z});
}

static Vec3 random_vec(uint32_t *random, float reach) {
    Vec3 v;
    for (int axis = 0; axis < 3; axis++) {
        /* Exact zeros make the level and upright cases that rooms are full of. */
        v.axis[axis] = random_int(random, 0, 4) ? random_float(random, -reach, reach) : 0;
    }
    return v;
}

typedef struct Family {
    float length, width; /* of a triangle; a box has no width */
    float origin;
} Family;

static Shape random_shape(uint32_t *random, Family family, Vec3 at) {
    Vec3 a = random_vec(random, family.length);
    Vec3 b = random_vec(random, family.width);
    Vec3 base = vmad(at, b, random_int(random, 0, 1) ? 0 : -random_float(random, 0, 0.5F));
    Shape shape = {.corner = {vsub(base, a), vadd(base, a), vadd(base, b)}};
    const Vec3 *c = shape.corner;
    shape.bounds = (Box){vmin(c[0], vmin(c[1], c[2])), vmax(c[0], vmax(c[1], c[2]))};
    shape.normal = family.width > 0 ? triangle_normal(c) : vec3(0, 0, 0);
    return shape;
}

static void check_case(Search search, uint32_t seed) {
    const Cast *cast = &search.cast;
    /* Floats are coarse at a huge triangle's corners too. */
    double within = 2.5 * slop_at(vmax(vabs(search.shape.bounds.min), vabs(search.shape.bounds.max)));
    double gap = gap_at(search, 0);
    Contact contact = form_overlap(cast->form, cast->from, &search.shape);
    if (fabs(gap) > within && (contact.depth > 0) != (gap < 0)) {
        fail_msg("seed %u: a depth of %g at a gap of %g", seed, contact.depth, gap);
    }
    if (gap < 0) {
        search.cast.delta = vscale(contact.normal, contact.depth);
        if (gap_at(search, 1) < -within) {
            fail_msg("seed %u: the way out leaves a gap of %g", seed, gap_at(search, 1));
        }
        return;
    }
    bool hit = form_sweep(cast, &search.shape, &contact);
    gap = least(gap_at, search, hit ? contact.time : 1, SEARCH_STEPS);
    if (gap < -within || (hit && gap > within)) {
        fail_msg("seed %u: a %s with a least gap of %g", seed, hit ? "hit" : "miss", gap);
    }
    if (hit) {
        assert_near(vlength(contact.normal), 1, 1e-4);
        assert_true(vdot(contact.normal, cast->delta) < 0);
    }
}

static void check_family(Family family) {
    for (uint32_t seed = 0; seed < seeds(CASES); seed++) {
        uint32_t random = seed;
        Vec3 at = random_vec(&random, family.origin);
        Search search = {.shape = random_shape(&random, family, at)};
        Vec3 from = vadd(at, random_vec(&random, 3));
        Vec3 delta = vscale(vadd(vsub(at, from), random_vec(&random, 1.5F)), seed % 5 ? 1 : 30);
        Form form = seed % 2 ? capsule_form(0.5F, seed % 3 ? 2 : 1) : box_form(vec3(2, 1, 0.5F));
        search.cast = (Cast){form, from, delta, slop_at(from)};
        check_case(search, seed);
    }
}

TEST(bodies_meet_boxes_where_the_oracle_does) {
    check_family((Family){2, 0, 10});
}

TEST(bodies_meet_triangles_where_the_oracle_does) {
    check_family((Family){2, 2, 10});
}

TEST(bodies_meet_tiny_triangles_where_the_oracle_does) {
    check_family((Family){0.005F, 0.005F, 10});
}

TEST(bodies_meet_slivers_where_the_oracle_does) {
    check_family((Family){200, 0.001F, 10});
}

TEST(bodies_meet_huge_triangles_where_the_oracle_does) {
    check_family((Family){50000, 50000, 10});
}

TEST(bodies_meet_shapes_far_from_the_origin_where_the_oracle_does) {
    check_family((Family){2, 0, 99990});
    check_family((Family){2, 2, 99990});
}

/* Each sweep begins where the last one ended, so many begin touching a triangle. Returns how many were ruled out. */
static int check_soonest(Family family, uint32_t seed) {
    uint32_t random = seed;
    Vec3 at = random_vec(&random, family.origin);
    Shape shapes[LANES];
    const Shape *triangles[LANES];
    for (int i = 0; i < LANES; i++) {
        do {
            shapes[i] = random_shape(&random, family, vadd(at, random_vec(&random, 1)));
        } while (shape_is_box(&shapes[i]));
        triangles[i] = &shapes[i];
    }
    Cast cast = {.form = capsule_form(seed % 4 ? 0.5F : 0.004F, 2), .from = vadd(at, random_vec(&random, 3))};
    int ruled_out = 0;
    for (int sweep = 0; sweep < 8; sweep++) {
        cast.delta = vadd(sweep % 2 ? vec3(0, 0, 0) : vsub(at, cast.from), random_vec(&random, 1));
        cast.slop = slop_at(cast.from);
        Lanes soonest = capsule_soonest(&cast, triangles);
        float end = 1;
        for (int i = 0; i < LANES; i++) {
            Contact contact;
            bool hit = capsule_sweep(&cast, triangles[i], 1, &contact);
            if ((hit && soonest[i] > contact.time) || (contact.depth > cast.slop && soonest[i] > 0)) {
                fail_msg("seed %u: a triangle was ruled out until %g", seed, soonest[i]);
            }
            end = hit ? minf(end, contact.time) : end;
            ruled_out += soonest[i] > 1;
        }
        cast.from = vmad(cast.from, cast.delta, end);
    }
    return ruled_out;
}

TEST(the_quick_look_rules_out_many_triangles_but_never_a_hit) {
    static const Family FAMILIES[] = {
        {2, 2, 10}, {0.005F, 0.005F, 10}, {200, 0.001F, 10}, {50000, 50000, 10}, {2, 2, 99990}};
    for (size_t i = 0; i < COUNT(FAMILIES); i++) {
        int ruled_out = 0;
        for (uint32_t seed = 0; seed < seeds(CASES); seed++) {
            ruled_out += check_soonest(FAMILIES[i], seed);
        }
        assert_true(ruled_out > 4 * (int)seeds(CASES));
    }
}

RUN_TESTS(cmocka_unit_test(the_quick_look_rules_out_many_triangles_but_never_a_hit),
          cmocka_unit_test(bodies_meet_boxes_where_the_oracle_does),
          cmocka_unit_test(bodies_meet_triangles_where_the_oracle_does),
          cmocka_unit_test(bodies_meet_tiny_triangles_where_the_oracle_does),
          cmocka_unit_test(bodies_meet_slivers_where_the_oracle_does),
          cmocka_unit_test(bodies_meet_huge_triangles_where_the_oracle_does),
          cmocka_unit_test(bodies_meet_shapes_far_from_the_origin_where_the_oracle_does))
