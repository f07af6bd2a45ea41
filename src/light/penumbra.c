#include "penumbra.h"

#include <math.h>

static const float OVERHANG = 0.12f; /* into the shadow */

/* On the lit side an edge soon opens to LEAST_WIDTH, since a sharper one would show the grid of
 * samples. From there it widens as it would for a source SOURCE_WIDTH across. */
static const float LEAST_WIDTH = 0.26f, OPENING_RATE = 0.45f;
static const float SOURCE_WIDTH = 0.4f;
static const float NEAREST_CORNER = 0.5f; /* nearer ones blur no more than this */

/* The corner itself must stay lit, or the wall that it ends would show a dark stripe. */
static const float FADE_IN = 0.15f;

static const float HAIR = 0.02f; /* more than any rounding, and much less than a sample */

static float widening(ShadowEdge edge)
{
    return SOURCE_WIDTH / max_f(edge.start, NEAREST_CORNER);
}

/* Slowly enough to stay clear of the grid's lines through the corner: the cells beyond those are
 * not traced, and would show a seam. */
static float overhang_growth(ShadowEdge edge)
{
    return min_f(min_f(fabsf(edge.along.x), fabsf(edge.along.y)), OPENING_RATE);
}

static bool comes_near(ShadowEdge edge, Offset corner)
{
    const Offset centre = {corner.x + 0.5f, corner.y + 0.5f};
    const float furthest = centre.x * edge.along.x + centre.y * edge.along.y + HALF_DIAGONAL;
    const float aside = centre.x * edge.toward.x + centre.y * edge.toward.y;
    const float width = max_f(LEAST_WIDTH, (furthest - edge.start) * widening(edge));
    return furthest > edge.start && aside < width + HALF_DIAGONAL &&
           aside > -(OVERHANG + edge.doubt * furthest + HALF_DIAGONAL);
}

/* Lights the overhang in `seen`, and fades the whole width of the edge in `shade`. */
static void soften(ShadowEdge edge, Offset corner, LightField *seen, LightField *shade)
{
    const float rate = widening(edge), growth = overhang_growth(edge);
    for (int32_t i = 0; i < FIELD_GROUPS; i++) {
        const Lanes x = corner.x + FIELD_ACROSS.lanes[i], y = corner.y + FIELD_DOWN.lanes[i];
        const Lanes distance = x * edge.along.x + y * edge.along.y;
        const Lanes behind = lanes_positive(distance - edge.start);
        const Lanes overhang = lanes_at_most(behind * growth, OVERHANG);
        const Lanes aside = x * edge.toward.x + y * edge.toward.y + overhang;
        const Lanes opening = lanes_at_most(behind * OPENING_RATE, LEAST_WIDTH);
        const Lanes width = opening + lanes_positive(behind * rate - opening);
        const Lanes part = lanes_saturate(aside / (overhang + width + HAIR));
        const IntegerLanes near = (behind > 0) & (aside > -edge.doubt * distance);
        const IntegerLanes overhung =
            near & (aside > 0) & (aside <= overhang) & (distance < edge.end + HAIR);
        seen->lanes[i] += lanes_where(overhung, 1 - seen->lanes[i]);
        const Lanes hidden =
            (1 - part * part * (3 - 2 * part)) * lanes_at_most(behind * (1 / FADE_IN), 1);
        shade->lanes[i] *= 1 - lanes_where(near, hidden);
    }
}

bool penumbra_touches(const ShadowEdge *edges, int32_t count, Offset corner)
{
    for (int32_t i = 0; i < count; i++)
        if (comes_near(edges[i], corner))
            return true;
    return false;
}

void penumbra_apply(const ShadowEdge *edges, int32_t count, Offset corner, LightField *seen)
{
    LightField shade = FIELD_ONES;
    bool any = false;
    for (int32_t i = 0; i < count; i++) {
        if (comes_near(edges[i], corner)) {
            soften(edges[i], corner, seen, &shade);
            any = true;
        }
    }
    for (int32_t i = 0; any && i < FIELD_GROUPS; i++)
        seen->lanes[i] *= shade.lanes[i];
}
