#include "hand.h"

#include <math.h>

#include "cub3d/base/numeric.h"
#include "cub3d/game/appearance.h"

/* Shares of the picture's height, or of 3/4 of its width where that is less. The frames are drawn
 * in perspective for the first two (tools/art/weapons/poses.c). */
static const float FRAME_HEIGHT = 0.56f;
static const float HIP_SHIFT = 0.24f;
static const float AIMED_FLASH = 0.3f;
static const float AIMED_KICK = 0.05f;
static const float LEAN_SHIFT = 0.08f; /* the hand stays with the body */
static const float SWAY = 0.014f;

/* The hand never goes quite black, or the player could not tell what it holds. */
static const float LEAST_LIGHT = 0.22f;

enum { FIRE_TICKS = 4, RECOIL_TICKS = 11 };

/* Whether the gun is seen from straight behind. */
static bool is_sighted(const HandView *view)
{
    const Player *player = view->player;
    return view->pose.aim > FIXED_HALF && weapon_is_gun(player->inventory.weapon) &&
           player->hand != HAND_STRIKING && player->hand != HAND_RELOADING;
}

static bool fired_within(const Player *player, int32_t ticks)
{
    return player->hand == HAND_FIRING && player->hand_ticks < ticks;
}

static Weapon weapon_shown(const Player *player)
{
    return player->hand == HAND_STRIKING ? WEAPON_STRIKE : player->inventory.weapon;
}

/* A scene's own sheet may end early. The frame at rest then serves for those that it lacks. */
static int32_t choose_frame(const HandView *view, int32_t frames)
{
    const Player *player = view->player;
    const Fixed phase = player_hand_phase(player);
    int32_t frame = GUN_REST;
    if (player->hand == HAND_STRIKING) /* a blow lands as it begins, so rest is left out */
        frame = 1 + fixed_floor(phase * (frames - 1));
    else if (!weapon_is_gun(player->inventory.weapon))
        frame = GUN_REST;
    else if (player->hand == HAND_RELOADING)
        frame = GUN_RELOAD + fixed_floor(phase * max_i32(frames - GUN_RELOAD, 0));
    else if (is_sighted(view))
        frame = GUN_AIM;
    else if (fired_within(player, RECOIL_TICKS))
        frame = fired_within(player, FIRE_TICKS) ? GUN_FIRE : GUN_RECOIL;
    return frame < frames ? frame : GUN_REST;
}

/* How far right of the middle a bundled frame is. Both views slide, to meet halfway to the eye. */
static float sideways(const HandView *view)
{
    const float aim = fixed_to_float(view->pose.aim);
    return HIP_SHIFT * (is_sighted(view) ? 1 - aim : 1 - 0.8f * min_f(aim, 0.5f));
}

/* How far the hand is lowered, as a share of its frame. */
static float lowering(const Player *player, int32_t frames)
{
    const float phase = fixed_to_float(player_hand_phase(player));
    if (player->hand == HAND_RAISING)
        return (1 - phase) * (1 - phase);
    if (player->hand == HAND_RELOADING)
        return (frames > GUN_RELOAD ? 0.08f : 0.5f) * sinf(phase * PI_F);
    /* With no frames of a blow, it is thrust up from below. */
    return player->hand == HAND_STRIKING && frames == 1 ? 0.4f * sinf(phase * PI_F) : 0;
}

static uint8_t tint_channel(int16_t light)
{
    return (uint8_t)(UINT8_MAX * min_f(LEAST_LIGHT + (float)light / LIGHT_ONE, 1));
}

/* Where no frame shows the shot, as through the sights, it is a flash behind the gun and a jolt
 * toward the eye. Returns the jolted box. */
static OverlayBox draw_plain_shot(const HandView *view, const Art *art, OverlayBox box, float unit,
                                  Overlay *overlay)
{
    const int32_t flash = (int32_t)(unit * AIMED_FLASH);
    const int32_t muzzle = box.y + box.height / 5;
    if (fired_within(view->player, FIRE_TICKS))
        overlay_add_image(
            overlay,
            (OverlayBox){box.x + (box.width - flash) / 2, muzzle - flash / 2, flash, flash},
            art->bundled[ART_SPARK].frames[0], rgb_unpack(UINT32_MAX), UINT8_MAX);
    const int32_t kick =
        (int32_t)(unit * AIMED_KICK * (1 - (float)view->player->hand_ticks / RECOIL_TICKS));
    const int32_t spread = kick * box.width / max_i32(box.height, 1);
    return (OverlayBox){box.x - spread, box.y - kick, box.width + 2 * spread,
                        box.height + 2 * kick};
}

void hand_draw(const HandView *view, const Art *art, Overlay *overlay)
{
    const Weapon weapon = weapon_shown(view->player);
    const Sheet *sheet = art_for_hand(art, weapon);
    const Texture *frame = sheet->frames[choose_frame(view, sheet->count)];
    /* A scene's own picture is in the middle, where its author drew it. */
    const float shift = (sheet == &art->bundled[ART_HAND + weapon] ? sideways(view) : 0) -
                        LEAN_SHIFT * fixed_to_float(player_lean(&view->pose));
    const float unit = min_f((float)view->height, (float)view->width * 0.75f);
    const float height = unit * FRAME_HEIGHT;
    const float width = height * (float)texture_width(frame) / (float)texture_height(frame);

    const float swing = unit * SWAY * view->bob * fixed_to_float(view->pose.pace) *
                        (1 - fixed_to_float(view->pose.aim));
    const float step = sinf(fixed_to_float(view->pose.stride) * 2 * PI_F);
    OverlayBox box = {
        .x = (int32_t)(((float)view->width - width) / 2 + unit * shift + swing * step * 1.5f),
        .y = view->height - (int32_t)height +
             (int32_t)(swing * (1 - step * step) + height * lowering(view->player, sheet->count)),
        .width = (int32_t)width,
        .height = (int32_t)height,
    };
    if ((is_sighted(view) || sheet->count <= GUN_FIRE) && weapon_is_gun(weapon) &&
        fired_within(view->player, RECOIL_TICKS))
        box = draw_plain_shot(view, art, box, unit, overlay);
    const Rgb tint = {tint_channel(view->light.red), tint_channel(view->light.green),
                      tint_channel(view->light.blue)};
    overlay_add_image(overlay, box, frame, tint, UINT8_MAX);
}
