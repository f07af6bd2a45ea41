/* What the lines beyond the 42 format give: heights, panes, beams, words, kinds of one's own; and
 * the outline and the table of settings that an editor goes by. */
#include <stdlib.h>
#include <string.h>

#include "cub3d/scene/outline.h"
#include "cub3d/scene/settings.h"
#include "scene_fixture.h"
#include "unit.h"

#define ROOM "1111111\n1N00001\n1000001\n1000001\n1111111\n"

static uint32_t color_of(const Scene *scene, MaterialId id)
{
    return rgb_pack(scene->materials[id].color) & 0xffffff;
}

static void assert_heights(const Scene *scene, int32_t x, int32_t y, int bottom, int top)
{
    assert_int_equal(scene_terrain_at(scene, x, y)->bottom, bottom);
    assert_int_equal(scene_terrain_at(scene, x, y)->top, top);
}

static bool spells(Span span, const char *text)
{
    return span.length == strlen(text) && memcmp(span.start, text, span.length) == 0;
}

TEST(a_flat_scene_keeps_one_terrain)
{
    Scene *scene = scene_fixture(ROOM);
    assert_true(!scene->has_heights && !scene->terrain_ids && !scene->put_cells);
    assert_heights(scene, 2, 2, 0, 8);
    scene_destroy(scene);
}

TEST(of_the_lines_that_set_a_height_the_latest_wins)
{
    Scene *scene = scene_fixture("AREA 1,1 5,3 top=3 side=#102030\nAREA 5,3 3,2 bottom=0.25\n"
                                 "PUT 4,2 floor bottom=-1/2\nPUT 5,2 floor bottom=2\n"
                                 "AREA 5,1 5,2 bottom=1.125 floor=1,2,3\n" ROOM);
    assert_true(scene->has_heights);
    assert_heights(scene, 2, 2, 0, 24);
    assert_heights(scene, 3, 3, 2, 24);
    assert_heights(scene, 4, 2, -4, 24);
    assert_heights(scene, 5, 2, 9, 24);
    assert_int_equal(color_of(scene, scene_terrain_at(scene, 4, 2)->side), 0x102030);
    assert_int_equal(color_of(scene, scene_terrain_at(scene, 5, 1)->floor), 0x010203);
    assert_int_equal(scene_terrain_at(scene, 4, 1)->floor, scene->floor);
    scene_destroy(scene);
}

TEST(a_door_in_a_tall_room_or_outdoors_has_a_wall_above_it)
{
    Scene *scene = scene_fixture("SKY 1,2,3\nTILE H wall top=3\n11H11\n1ND01\n11H11\n");
    const Terrain *door = scene_terrain_at(scene, 2, 1);
    assert_true(door->top == 8 && door->roof == 24 && !door->open_sky);
    assert_int_equal(scene_terrain_at(scene, 2, 0)->roof, 24);
    assert_int_equal(scene_terrain_at(scene, 0, 1)->roof, 8);
    scene_destroy(scene);
    scene = scene_fixture("AREA 0,0 4,2 top=2\n11111\n1ND01\n11111\n");
    assert_heights(scene, 1, 1, 0, 16);
    assert_heights(scene, 2, 1, 0, 8);
    scene_destroy(scene);
}

TEST(put_spends_no_character_and_a_patrol_takes_cells)
{
    Scene *scene = scene_fixture("PUT 2,2 prop\nPUT 2, 2 enemy torch patrol=1,3; 5,3\n"
                                 "PUT 3,0 wall alarm=yes\n" ROOM);
    assert_int_equal(scene->thing_count, 2);
    assert_true(scene->things[0].x == 3 && scene->things[0].tile->alarm);
    const TileEnemy *enemy = &scene_tile_at(scene, 2, 2)->enemy;
    assert_true(enemy->torch && enemy->patrol_length == 2);
    assert_true(enemy->patrol[0].x == 1 && enemy->patrol[1].x == 5 && enemy->patrol[1].y == 3);
    scene_destroy(scene);
}

TEST(a_pane_joins_the_walls_beside_it)
{
    Scene *scene = scene_fixture(
        "TILE | pane bars size=0.5\nTILE - pane\n11111\n1N|01\n1-111\n10111\n11111\n");
    assert_true(scene->tiles['|'].pane.size == FIXED_HALF);
    assert_true(!scene_pane_runs_east_west(scene, 2, 1) && scene_pane_runs_east_west(scene, 1, 2));
    assert_true(scene->tiles['|'].pane.bars && !scene->tiles['|'].pane.breakable);
    assert_true(!scene->tiles['-'].pane.bars && scene->tiles['-'].pane.breakable);
    scene_destroy(scene);
}

TEST(beams_groups_and_words_reach_their_tiles)
{
    Scene *scene = scene_fixture(
        "BRIEF Get in.\nBRIEF\nBRIEF Get out.\nGOAL Find room #2\n"
        "TILE b light cone=40 facing=E sweep=30\nTILE ! wall switch=Gate alarm=yes goal=Leave\n"
        "TILE g door group=gate\nTILE > exit group=gate next=tests/data/scenes/base\n"
        "TILE n floor about=4,1 note=\"Two words\"\n1!11111\n1Nbng>1\n1111111\n");
    const Tile *tiles = scene->tiles;
    assert_string_equal(scene->brief, "Get in.\n\nGet out.");
    assert_string_equal(scene->goal, "Find room #2");
    assert_int_equal(tiles['b'].light.cone, 40 * ANGLE_DEGREE);
    assert_int_equal(tiles['b'].light.facing, ANGLE_QUARTER);
    assert_int_equal(tiles['b'].light.sweep, 30 * ANGLE_DEGREE);
    assert_true(tiles['g'].group == tiles['!'].group && tiles['>'].group == tiles['!'].group);
    assert_non_null(strstr(tiles['>'].next, "tests/data/scenes/base.cub"));
    assert_string_equal(tiles['!'].goal, "Leave");
    assert_true(tiles['!'].alarm && !tiles['g'].alarm);
    assert_string_equal(tiles['n'].note, "Two words");
    assert_true(tiles['n'].has_subject && tiles['n'].subject.x == 4 && !tiles['g'].has_subject);
    assert_int_equal(scene->thing_count, 5);
    scene_destroy(scene);
}

TEST(text_keeps_the_signs_that_belong_to_it)
{
    Scene *scene = scene_fixture("TITLE Room # 5 // east # a comment\nGOAL \"Up\" or \"down\"\n"
                                 "BRIEF \"A # b\" # a comment\n" ROOM);
    assert_string_equal(scene->title, "Room # 5 // east");
    assert_string_equal(scene->goal, "\"Up\" or \"down\"");
    assert_string_equal(scene->brief, "A # b");
    scene_destroy(scene);
}

/* The scene only finds a sound's file, so any file will do. */
TEST(a_scene_brings_its_own_enemies_weapons_and_sounds)
{
    Scene *scene = scene_fixture(
        "TILE z enemy type=Zombie\nMUSIC README.md\nTILE f prop sound=Makefile\n"
        "ENEMY zombie like=heavy sheet=tests/data/images/quadrants.xpm views=4 health=70 "
        "speed=0.5 damage=9 sight=5 sound=Makefile\n"
        "WEAPON pistol sheet=tests/data/images/quadrants.xpm frames=2\n11111\n1Nzf1\n11111\n");
    const SceneEnemy *zombie = scene->tiles['z'].enemy.custom;
    assert_true(zombie == scene->enemies && scene->tiles['z'].enemy.type == ENEMY_HEAVY);
    assert_true(zombie->views == 4 && zombie->health == 70 && zombie->damage == 9);
    assert_true(zombie->speed == FIXED_HALF && zombie->sight == FIXED(5));
    assert_int_equal(zombie->sounds[ENEMY_SOUND_IDLE], scene->tiles['f'].sound);
    assert_non_null(strstr(scene->sounds[scene->music].path, "README.md"));
    assert_int_equal(scene->sounds[scene->music].line, 8);
    assert_int_equal(scene->weapons[SCENE_WEAPON_PISTOL].sheet, zombie->sheet);
    assert_int_equal(scene->weapons[SCENE_WEAPON_STRIKE].sheet, MATERIAL_NONE);
    scene_destroy(scene);
}

TEST(a_refused_scene_still_gives_its_outline)
{
    const char *text =
        "# note\r\nF\u00a01,2,3 # mud\r\ntile a wal\r\n\r\n 1 1 1 # top\r\n 1 0 1\r\n";
    SceneOutline outline = {0};
    Diagnostics diagnostics = {0};
    Scene *scene =
        scene_parse("a.cub", text, strlen(text),
                    &(SceneOptions){.outline = &outline, .keep_unplayable = true}, &diagnostics);
    assert_true(scene && !scene->playable);
    assert_true(outline.statement_count == 2 && outline.row_count == 2 && outline.cell_pitch == 2);
    assert_ptr_equal(outline.statements[0].value.start, strstr(text, "1,2,3"));
    assert_true(spells(outline.statements[0].value, "1,2,3"));
    assert_string_equal(outline.statements[1].name, "TILE");
    assert_true(outline.rows[0].line == 5 && spells(outline.rows[0].value, " 1 1 1"));
    scene_outline_free(&outline);
    scene_destroy(scene);
    diagnostics_free(&diagnostics);
}

TEST(writing_the_default_that_the_table_states_changes_nothing)
{
    int32_t count = 0;
    const SceneSetting *rows = scene_settings(&count);
    for (const SceneSetting *row = rows; row < rows + count; row++) {
        const char *kind = tile_kind_name((TileKind)__builtin_ctz(row->kinds));
        if (row->usual[0] == '\0')
            continue;
        char body[256];
        snprintf(body, sizeof body, "TILE a %1$s\nTILE b %1$s %2$s=%3$s\n11111\n1Nab1\n11111\n",
                 kind, row->name, row->usual);
        Scene *scene = scene_fixture(body);
        Tile *plain = &scene->tiles['a'], *written = &scene->tiles['b'];
        plain->symbol = written->symbol;
        plain->meaning = written->meaning;
        assert_memory_equal(plain, written, sizeof *plain);
        assert_false(scene->has_heights);
        scene_destroy(scene);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_scene_keeps_one_terrain),
        cmocka_unit_test(of_the_lines_that_set_a_height_the_latest_wins),
        cmocka_unit_test(a_door_in_a_tall_room_or_outdoors_has_a_wall_above_it),
        cmocka_unit_test(put_spends_no_character_and_a_patrol_takes_cells),
        cmocka_unit_test(a_pane_joins_the_walls_beside_it),
        cmocka_unit_test(beams_groups_and_words_reach_their_tiles),
        cmocka_unit_test(text_keeps_the_signs_that_belong_to_it),
        cmocka_unit_test(a_scene_brings_its_own_enemies_weapons_and_sounds),
        cmocka_unit_test(a_refused_scene_still_gives_its_outline),
        cmocka_unit_test(writing_the_default_that_the_table_states_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
