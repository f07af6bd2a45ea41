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

static const Texture *choose_frame(const HandView *view, const Art *art)
{
    const Player *player = view->player;
    const float phase = fixed_to_float(player_hand_phase(player));
    const Sheet *prod = &art->bundled[ART_HAND + WEAPON_STRIKE];
    /* A blow lands as it begins, so the frame at rest is left out. */
    if (player->hand == HAND_STRIKING)
        return sheet_at_phase(prod, 1, HAND_FRAMES - 1, phase);
    if (player->inventory.weapon == WEAPON_STRIKE)
        return prod->frames[0];
    const Sheet *gun = &art->bundled[ART_HAND + player->inventory.weapon];
    if (player->hand == HAND_RELOADING)
        return sheet_at_phase(gun, GUN_RELOAD, HAND_FRAMES - GUN_RELOAD, phase);
    if (is_sighted(view))
        return gun->frames[GUN_AIM];
    if (fired_within(player, RECOIL_TICKS))
        return gun->frames[fired_within(player, FIRE_TICKS) ? GUN_FIRE : GUN_RECOIL];
    return gun->frames[GUN_REST];
}

/* How far right of the middle the frame is. Both views slide, to meet halfway to the eye. */
static float sideways(const HandView *view)
{
    const float aim = fixed_to_float(view->pose.aim);
    return HIP_SHIFT * (is_sighted(view) ? 1 - aim : 1 - 0.8f * min_f(aim, 0.5f));
}

/* How far the hand is lowered, as a share of its frame. */
static float lowering(const Player *player)
{
    const float phase = fixed_to_float(player_hand_phase(player));
    if (player->hand == HAND_RAISING)
        return (1 - phase) * (1 - phase);
    return player->hand == HAND_RELOADING ? 0.08f * sinf(phase * PI_F) : 0;
}

static uint8_t tint_channel(int16_t light)
{
    return (uint8_t)(UINT8_MAX * min_f(LEAST_LIGHT + (float)light / LIGHT_ONE, 1));
}

/* The sights have one frame, so a shot through them is a flash behind it and a jolt toward the eye.
 * Returns the jolted box. */
static OverlayBox draw_aimed_shot(const HandView *view, const Art *art, OverlayBox box, float unit,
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
    const Texture *frame = choose_frame(view, art);
    const float unit = min_f((float)view->height, (float)view->width * 0.75f);
    const float height = unit * FRAME_HEIGHT;
    const float width = height * (float)texture_width(frame) / (float)texture_height(frame);

    const float swing = unit * SWAY * view->bob * fixed_to_float(view->pose.pace) *
                        (1 - fixed_to_float(view->pose.aim));
    const float step = sinf(fixed_to_float(view->pose.stride) * 2 * PI_F);
    OverlayBox box = {
        .x = (int32_t)(((float)view->width - width) / 2 + unit * sideways(view) +
                       swing * step * 1.5f),
        .y = view->height - (int32_t)height +
             (int32_t)(swing * (1 - step * step) + height * lowering(view->player)),
        .width = (int32_t)width,
        .height = (int32_t)height,
    };
    if (is_sighted(view) && fired_within(view->player, RECOIL_TICKS))
        box = draw_aimed_shot(view, art, box, unit, overlay);
    const Rgb tint = {tint_channel(view->light.red), tint_channel(view->light.green),
                      tint_channel(view->light.blue)};
    overlay_add_image(overlay, box, frame, tint, UINT8_MAX);
}
