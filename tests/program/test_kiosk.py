"""--kiosk as a whole program: what it tells systemd, and what it does about broken files."""
import socket
from concurrent.futures import ThreadPoolExecutor

ROOM = "11111\n10001\n10N01\n10001\n11111\n"
LEAKY = "111\n1N0\n111\n"
SECOND = 60
# The title, the card of controls, then a scene that has no replay.
TURN = (8 + 8 + 30) * SECOND


def attract(cub3d, scene, frames, *options, program=None):
    return cub3d.play(scene, "--kiosk", "--frames", frames, *options, size="32x24", program=program)


def test_systemd_hears_ready_then_the_status_and_the_watchdog(cub3d):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        cub3d.environment["NOTIFY_SOCKET"] = str(cub3d.folder / "notify")
        manager.bind(cub3d.environment["NOTIFY_SOCKET"])
        manager.settimeout(300)
        with ThreadPoolExecutor() as threads:
            run = threads.submit(attract, cub3d, cub3d.scene(ROOM), 2)
            heard = list(iter(lambda: manager.recv(99).decode(), "STOPPING=1"))
            run.result()
    assert heard[0] == "READY=1" and {"STATUS=Attracting", "WATCHDOG=1"} <= set(heard)


def test_broken_files_are_skipped_and_logged_once_however_often_the_loop_meets_them(cub3d):
    first = cub3d.scene("NEXT leaky.cub\nTILE > exit\n11111\n1E0>1\n11111\n", "first.cub")
    cub3d.scene(LEAKY, "leaky.cub")
    (cub3d.folder / "first.replay").write_text("not a replay\n")
    lines = attract(cub3d, first, 3 * TURN).stderr.splitlines()
    assert len(lines) == 2
    assert "skipped a replay" in lines[0] and "first.replay:1" in lines[0]
    assert "skipped" in lines[1] and "leaky.cub:8:3" in lines[1]


def test_with_no_scene_of_its_own_to_show_it_shows_the_campaign(cub3d):
    campaign = attract(cub3d, None, 1, program=cub3d.release)
    for scene in cub3d.scene(LEAKY), "absent.cub":
        played = attract(cub3d, scene, 1, program=cub3d.release)
        assert "skipped" in played.stderr and played.state["hash"] == campaign.state["hash"]
        assert played.state["frame"] != campaign.state["frame"]  # the fault is on the title


def test_settings_that_cannot_be_read_stop_a_player_but_not_a_kiosk(cub3d):
    scene = cub3d.scene(ROOM)
    assert "using the defaults" in attract(cub3d, scene, 1, "--config", ".").stderr
    refused = cub3d.run(scene, "--backend", "dummy", "--config", ".", status=1)
    assert "cannot read the settings" in refused.stderr
