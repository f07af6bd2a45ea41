"""The project's own checks fail when they should."""
import sys


def test_a_circle_of_calls_through_three_files_is_named(cub3d):
    def check(calls, status):
        for caller, callee in calls.items():
            (cub3d.folder / f"{caller}.c").write_text(
                f"void {callee}(void); void {caller}(void) {{ {callee}(); }}")
            cub3d.run("-c", f"{caller}.c", program="cc")
        return cub3d.run(cub3d.root / "tools/check_circles.py", *(f"{name}.o" for name in calls),
                         program=sys.executable, status=status).stderr

    assert check({"one": "two", "two": "three", "three": "outside"}, 0) == ""
    assert "three.o uses one.o: one" in check({"one": "two", "two": "three", "three": "one"}, 1)
