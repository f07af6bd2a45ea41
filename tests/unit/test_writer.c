/* The thread that writes files. `make test` runs this under ThreadSanitizer too. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>

#include "cub3d/store/writer.h"
#include "session_fixture.h"
#include "unit.h"

static void submit(Writer *writer, const Desk *desk, const char *name, const char *text, int tag)
{
    Error error;
    assert_true(writer_submit(writer, desk_path(desk, name).text, text, strlen(text), tag, &error));
}

static void writes_end_in_order_while_more_are_queued_and_polled(void **state)
{
    enum { WRITES = 30 };
    Error error;
    Writer *writer = writer_create(&error);
    int ended = 0;
    for (int i = 0; ended < WRITES; i++) {
        char text[32];
        snprintf(text, sizeof text, "number %d.", i);
        if (i < WRITES)
            submit(writer, *state, "new/folder/file", text, i);
        if (i % 8 == 7)
            writer_wait(writer);
        for (WriteResult result; writer_poll(writer, &result); ended++) {
            assert_true(result.written);
            assert_int_equal(result.tag, ended);
        }
    }
    assert_true(desk_file_has(*state, "new/folder/file", "number 29."));
    submit(writer, *state, "last", "queued at the end", 0);
    writer_destroy(writer);
    assert_true(desk_file_has(*state, "last", "queued at the end"));
}

/* A limit on the size of files cuts a write short just as a full disk does. */
static void a_write_that_runs_out_of_room_leaves_the_old_file_whole(void **state)
{
    desk_write(*state, "file", "old");
    Error error;
    Writer *writer = writer_create(&error);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){8, usual.rlim_max});
    submit(writer, *state, "file", "too long for the room that is left", 1);
    submit(writer, *state, "small", "fits", 2);
    writer_wait(writer);
    setrlimit(RLIMIT_FSIZE, &usual);

    WriteResult result;
    assert_true(writer_poll(writer, &result) && !result.written);
    assert_non_null(strstr(result.error.text, desk_path(*state, "file").text));
    assert_true(writer_poll(writer, &result) && result.written);
    assert_true(desk_file_has(*state, "file", "old"));
    assert_false(file_is_regular(desk_path(*state, ".file.part").text));
    writer_destroy(writer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(writes_end_in_order_while_more_are_queued_and_polled),
        DESK_TEST(a_write_that_runs_out_of_room_leaves_the_old_file_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
