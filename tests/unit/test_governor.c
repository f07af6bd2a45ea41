/* The choice of render size, against model machines. */
#include "unit.h"

#include <math.h>

#include "../../src/app/governor.h"
#include "cub3d/base/random.h"

static const float BUDGET = 1000.0f / 60;

/* Runs a machine whose frames cost `full` at full size, give or take a tenth, and returns how often
 * the quality changed. */
static int run(Governor *governor, float full, int seconds)
{
    Random random = {7};
    int changes = 0;
    for (int frame = 0; frame < seconds * 60; frame++) {
        const Quality before = governor_quality(governor);
        const float share =
            (float)(before.percent * before.percent) / 10000 * (before.smooth ? 2 : 1);
        governor_observe(governor, full * share * (0.9f + 0.2f * random_fraction(&random)), 0,
                         BUDGET);
        const Quality after = governor_quality(governor);
        changes += before.percent != after.percent || before.smooth != after.smooth;
    }
    return changes;
}

TEST(every_machine_settles_on_a_size_that_holds_the_rate)
{
    for (int full = 2; full < 200; full += 3) {
        Governor governor = governor_start();
        run(&governor, (float)full, 20);
        assert_in_range(run(&governor, (float)full, 120), 0, 1);
        const int percent = governor_quality(&governor).percent;
        assert_true(full * percent * percent / 10000.0 < BUDGET);
        assert_true(percent == 100 || full * percent * percent / 10000.0 > BUDGET * 0.4);
    }
}

TEST(it_rises_again_when_the_load_passes)
{
    Governor governor = governor_start();
    run(&governor, 50, 5);
    assert_in_range(governor_quality(&governor).percent, 25, 60);
    run(&governor, 5, 15);
    assert_int_equal(governor_quality(&governor).percent, 100);
    assert_true(governor_quality(&governor).smooth);
    governor_allow_smooth(&governor, false);
    run(&governor, 5, 15);
    assert_false(governor_quality(&governor).smooth);
}

TEST(the_slowest_machine_still_gets_200_lines_to_read)
{
    static const int SIDES[] = {1080, 720, 480, 360, 240, 128};
    static const int PERCENTS[] = {25, 33, 50, 60, 85, 100};
    Governor governor = governor_start();
    for (int i = 0; i < 6; i++) {
        governor_fit_display(&governor, SIDES[i]);
        run(&governor, 1000, 5);
        assert_int_equal(governor_quality(&governor).percent, PERCENTS[i]);
    }
}

TEST(one_stall_changes_nothing)
{
    Governor governor = governor_start();
    governor_observe(&governor, 900, 0, BUDGET);
    assert_int_equal(run(&governor, 10, 5), 0);
}

/* As when a cache overflows: the size above costs far more than its area says. */
TEST(a_step_up_that_keeps_failing_is_tried_ever_more_seldom)
{
    Governor governor = governor_start();
    int late = 0;
    for (int frame = 0; frame < 600 * 60; frame++) {
        const bool is_full = governor_quality(&governor).percent == 100;
        governor_observe(&governor, is_full ? 20 : 5, 0, BUDGET);
        late += is_full;
    }
    assert_in_range(late, 1, 200);
}

/* Drawing takes `full` at full size, and the rest of a frame `other`. Returns the share of late
 * frames in the last of two minutes. */
static float run_on_screen(Governor *governor, int32_t hertz, float full, float other)
{
    const float refresh = 1000.0f / (float)hertz, budget = governor_budget(hertz * 1000);
    governor_allow_smooth(governor, false);
    int late = 0;
    for (int frame = 0; frame < 7200; frame++) {
        const int32_t percent = governor_quality(governor).percent;
        const float cost = full * (float)(percent * percent) / 10000;
        const float interval = ceilf((cost + other) / refresh) * refresh;
        governor_observe(governor, cost, interval, budget);
        late += frame >= 3600 && interval > BUDGET + 0.1f;
    }
    return (float)late / 3600;
}

TEST(late_flips_lower_the_scale_though_the_drawing_fits)
{
    Governor governor = governor_start();
    assert_true(run_on_screen(&governor, 60, 14, 5) < 0.02f);
    assert_in_range(governor_quality(&governor).percent, 75, 85);
}

TEST(late_flips_that_drawing_does_not_cause_leave_the_scale_alone)
{
    Governor governor = governor_start();
    run_on_screen(&governor, 60, 3, 20);
    assert_int_equal(governor_quality(&governor).percent, 100);
}

TEST(a_fast_screen_keeps_its_resolution_and_sixty_frames_a_second)
{
    static const int32_t HERTZ[] = {75, 120, 144, 165, 240, 360};
    for (int i = 0; i < 6; i++) {
        Governor governor = governor_start();
        assert_true(run_on_screen(&governor, HERTZ[i], 10, 1) == 0);
        assert_int_equal(governor_quality(&governor).percent, 100);
        assert_true(run_on_screen(&governor, HERTZ[i], 25, 1) < 0.02f);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_machine_settles_on_a_size_that_holds_the_rate),
        cmocka_unit_test(it_rises_again_when_the_load_passes),
        cmocka_unit_test(the_slowest_machine_still_gets_200_lines_to_read),
        cmocka_unit_test(one_stall_changes_nothing),
        cmocka_unit_test(a_step_up_that_keeps_failing_is_tried_ever_more_seldom),
        cmocka_unit_test(late_flips_lower_the_scale_though_the_drawing_fits),
        cmocka_unit_test(late_flips_that_drawing_does_not_cause_leave_the_scale_alone),
        cmocka_unit_test(a_fast_screen_keeps_its_resolution_and_sixty_frames_a_second),
    };
    return cmocka_run_group_tests_name("governor", tests, NULL, NULL);
}
