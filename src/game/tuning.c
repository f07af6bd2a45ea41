#include "cub3d/game/tuning.h"

#include "units.h"

/* clang-format off */
const Tuning TUNING = {
    .body = {
        .standing = EIGHTHS(BODY_STANDING_HEADROOM), .sneaking = EIGHTHS(BODY_SNEAKING_HEADROOM),
        .step = EIGHTHS(BODY_STEP_UP), .middle = FIXED(0.35), .crown = FIXED(0.02),
        .fastest_fall = CELLS_A_SECOND(14),
        .lag_kept = FIXED(0.86), .settle_ticks = SECONDS(4),
    },
    .player = {
        .radius = FIXED(0.25),
        .speeds = {CELLS_A_SECOND(1.6), CELLS_A_SECOND(3), CELLS_A_SECOND(5)},
        .aiming_speed = CELLS_A_SECOND(2),
        .staggering_speed = CELLS_A_SECOND(2.5), .stagger_ticks = SECONDS(0.6),
        .acceleration = CELLS_A_SECOND(1), /* walking pace in three ticks */
        .stride = FIXED(2.6),
        .jump_speed = CELLS_A_SECOND(2.3), .gravity = CELLS_A_SECOND(0.14),
        .falling_speed = CELLS_A_SECOND(1.1),
        .standing_eye = FIXED(0.5), .sneaking_eye = FIXED(0.33),
        .crouch_ticks = 9, .aim_ticks = 9, .hurt_ticks = SECONDS(0.9),
        .aim_zoom = FIXED(1.6),
        .use_reach = FIXED(2), .use_leeway = 14 * ANGLE_DEGREE,
        .lean_reach = FIXED(0.4), .lean_speed = CELLS_A_SECOND(2.4),
        .starting_ammo = 24, .starting_decoys = 3, .starting_darts = 2,
        .least_carried_health = 60, .least_carried_ammo = 12,
    },
    .tools = {
        .throw_range = FIXED(6), .flight_ticks = SECONDS(0.6), .decoy_gravity = CELLS_A_SECOND(0.1),
        .pick_up_reach = FIXED(0.7), .rattle_ticks = SECONDS(1),
        .dart_range = FIXED(16), .dart_funnel = FIXED(0.1),
        .torch = {.cone = 46 * ANGLE_DEGREE, .color = {255, 240, 210},
                  .radius = FIXED(9), .intensity = FIXED(1), .falloff = FIXED(0.08)},
    },
    .alarm = {
        .ticks = SECONDS(30), .press_ticks = SECONDS(1), .call_ticks = SECONDS(2),
        .range = FIXED(40),
    },
    .blast = {
        .radius = FIXED(2.75), .noise = FIXED(20), .damage = 160, .player_damage = 90,
        .fuse_ticks = SECONDS(0.15),
    },
    .gunplay = {
        .raise_ticks = SECONDS(0.25), .recoil_ticks = SECONDS(0.6), .flash_ticks = SECONDS(0.25),
        .running_sway = 7 * ANGLE_DEGREE, .recoil_sway = 12 * ANGLE_DEGREE,
        .aimed_sway = FIXED(0.2),
        .enemy_tallness = FIXED(0.47), .lamp_tallness = FIXED(0.35),
        .lamp_radius = FIXED(0.2), .lamp_pitch = 5 * ANGLE_DEGREE,
    },
    .sight = {
        .dark_range = FIXED(2.8), .dark_light = FIXED(0.25), .full_light = FIXED(0.6),
        .cone_cosine = FIXED(0.5),
        .sneaking = FIXED(0.6), .leaning = FIXED(0.35), .wary = FIXED(1.25), .hunting = FIXED(1.5),
        .touch_range = FIXED(0.55), .melee_sense = FIXED(1.6),
        .near_ticks = SECONDS(0.3), .far_ticks = SECONDS(1.5), .fade_ticks = SECONDS(5),
        .glance_ticks = SECONDS(0.5), .clue_range = FIXED(6), .left_open_ticks = SECONDS(5),
        .torch = {.cone = 50 * ANGLE_DEGREE, .color = {225, 240, 255},
                  .radius = FIXED(8), .intensity = FIXED(1.1), .falloff = FIXED(0.1)},
    },
    .noise = {
        .running = FIXED(6), .landing = FIXED(4), .door = FIXED(5), .push_wall = FIXED(5),
        .lamp = FIXED(3), .pane = FIXED(10), .shout = FIXED(10),
        .decoy = FIXED(8.75), /* 8, and what counting in cells can add to that */
        .shut_door_loss = FIXED(6),
        .faint_suspicion = FIXED(0.35), .clear_suspicion = FIXED(0.65),
    },
    .behaviour = {
        .radius = FIXED(0.21), .spacing = FIXED(0.52),
        .curious = FIXED(0.3), .searching = FIXED(0.5), .wary = FIXED(0.8),
        .startle_ticks = SECONDS(0.25), .stare_ticks = SECONDS(1.2), .pursuit_ticks = SECONDS(6),
        .look_ticks = SECONDS(2), .search_ticks = SECONDS(20), .pause_ticks = SECONDS(0.8),
        .knee = FIXED(0.15), .chest = FIXED(0.45), .head = FIXED(0.75), .reach_height = FIXED(0.75),
        .run_up_ticks = SECONDS(2), .lead_ticks = SECONDS(1.5), .furthest_lead = FIXED(8),
        .wary_ticks = SECONDS(60),
        .searches = 2, .search_radius = FIXED(4), .look_sweep = 70 * ANGLE_DEGREE,
        .attack_arc = 15 * ANGLE_DEGREE, .armour_cosine = FIXED(0.3), .commit_ticks = 8,
        .hurt_ticks = SECONDS(0.25), .steady_ticks = SECONDS(1.1), .dying_ticks = SECONDS(0.8),
        .sidestep_ticks = SECONDS(1.2),
        .bolt_radius = FIXED(0.07), .bolt_ticks = SECONDS(3),
        .spotted_ticks = SECONDS(3),
    },
    .difficulties = {
        [DIFFICULTY_EASY] =   {.damage = 35,  .notice_time = 150, .wind_up_time = 150, .supplies = 200},
        [DIFFICULTY_NORMAL] = {.damage = 100, .notice_time = 100, .wind_up_time = 100, .supplies = 100},
        [DIFFICULTY_HARD] =   {.damage = 150, .notice_time = 65,  .wind_up_time = 80,  .supplies = 75},
    },
    .pace = {.door_ticks = SECONDS(0.5), .push_wall_cell_ticks = SECONDS(0.8)},
};
/* clang-format on */
