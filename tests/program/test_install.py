"""`make install`, and the agreement of the manual, completion and sample settings with the code."""
import re
import subprocess

from conftest import MAKE_ENVIRONMENT, ROOT

ROOM = "11111\n10001\n10N01\n10001\n11111\n"


def text(path):
    return (ROOT / path).read_text()


def manual(name):
    return text(f"man/{name}").replace("\\-", "-")


def bold_words(page):
    """The first column of each table is bold too."""
    bold = re.findall(r"^\.B.*|(?<=\\fB)\w+|^.*\t", page, re.M)
    return set(re.findall(r"[\w-]+", " ".join(bold)))


def option_table():
    """Maps each option to the name of its argument, or to ""."""
    return dict(re.findall(r'^    \{"([a-z-]+)", (?:NULL|"([^"]+)")',
                           text("src/app/option_table.c"), re.M))


def complete(*words, folder=ROOT):
    script = ('. "$0"; COMP_WORDS=(cub3d "$@"); COMP_CWORD=$#; '
              '_cub3d cub3d "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; '
              'for word in "${COMPREPLY[@]}"; do echo "$word"; done')
    return set(subprocess.check_output(["bash", "-c", script, ROOT / "completions/cub3d", *words],
                                       cwd=folder, text=True).splitlines())


def make(*words):
    subprocess.run(["make", "-s", *words], cwd=ROOT, env=MAKE_ENVIRONMENT, check=True, umask=0o077)


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir()}


def test_help_manual_and_completion_have_the_options_of_the_table(cub3d):
    table = option_table()
    assert table["size"] == "WxH" and table["kiosk"] == ""
    assert dict(re.findall(r"^  --([a-z-]+) (\S*)", cub3d.run("--help").stdout, re.M)) == table
    table |= {"help": "", "version": ""}
    entry = r'^\.TP\n\.B.* --([a-z-]+)(?: " (?:\\fI)?([^"\\]+))?'
    assert dict(re.findall(entry, manual("cub3d.6"), re.M)) == table
    assert complete("--") == {f"--{name}" for name in table}


def test_completion_knows_which_options_take_a_value_and_offers_good_ones(cub3d):
    cub3d.scene(ROOM, "my room.cub")
    for name, argument in option_table().items():
        offered = complete(f"--{name}", "", folder=cub3d.folder)
        assert ("my room.cub" in offered) == (not argument or name == "state"), name
        for value in offered - {"my room.cub"}:
            cub3d.run(f"--{name}", value, "--version")
    assert complete("--backend", "=", "d") == {"drm", "dummy"}
    assert complete("doct", folder=cub3d.folder) == {"doctor"}


def test_the_manual_names_every_setting():
    keys = re.findall(r'\[SETTING_\w+\] = \{"([a-z-]+)"', text("src/store/settings.c"))
    assert "idle-seconds" in keys and not set(keys) - bold_words(manual("cub3d.6"))


def test_the_scene_manual_has_what_the_guide_has_and_a_sound_example(cub3d):
    page = manual("cub3d-scene.5")
    cells = re.findall(r"^\| (`[^|]+)", text("docs/scenes.md"), re.M)
    names = set(re.findall(r"`(\w+)`", " ".join(cells)))
    assert {"AMBIENT", "secret", "patrol"} <= names and not names - bold_words(page)
    example = re.search(r"^\.EX\n(.*?)^\.EE", page, re.M | re.S)[1].replace("\\&", "")
    assert "warning:" not in cub3d.run("check", cub3d.scene(example, surfaces="")).stderr


def test_every_line_of_the_sample_settings_is_understood(cub3d):
    sample, count = re.subn(r"^#(?=\w)", "", text("systemd/cub3d.ini"), flags=re.M)
    (cub3d.folder / "cub3d.ini").write_text(sample)
    (cub3d.folder / "my-scene").mkdir()
    cub3d.scene(ROOM, "my-scene/hall.cub")
    assert count > 10 and cub3d.play(None, "--config", "cub3d.ini", "--kiosk").stderr == ""


def test_the_package_has_the_version_of_the_program(cub3d):
    name, version = cub3d.run("--version").stdout.split()
    assert text("debian/changelog").startswith(f"{name} ({version}) ")


def test_an_installed_program_finds_its_data_and_uninstall_leaves_only_yours(cub3d):
    prefix, command = "/opt/my games", r"/opt/my\x20games/bin/cub3d"
    stage = cub3d.folder / "st age"
    top = stage / prefix[1:]
    make("install", f"DESTDIR={stage}", f"PREFIX={prefix}")
    assert len(files_under(top)) == len(files_under(stage))
    assert {"share/man/man6/cub3d.6", "share/man/man5/cub3d-scene.5",
            "share/bash-completion/completions/cub3d"} <= files_under(top)
    assert all(path.stat().st_mode & 0o004 for path in top.rglob("*"))
    assert f"\nExecStart={command} --kiosk\n" in text(top / "lib/systemd/system/cub3d.service")

    (cub3d.folder / "link").symlink_to(top / "bin/cub3d")
    built = cub3d.play(None, "--no-hud", program=cub3d.release)
    installed = cub3d.play(None, "--no-hud", program=cub3d.folder / "link")
    assert (installed.stderr, installed.frame) == ("", built.frame)

    (top / "share/cub3d/maps/mine.cub").touch()
    make("uninstall", f"DESTDIR={stage}", f"PREFIX={prefix}")
    assert files_under(top) == {"share/cub3d/maps/mine.cub"}
