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


def test_one_name_for_two_types_is_refused(cub3d):
    def check(second, status):
        (cub3d.folder / "src/two.c").write_text(f"typedef enum {{ ONE }} {second};\n")
        return cub3d.run(cub3d.root / "tools/check_type_names.py", program=sys.executable,
                         status=status).stderr

    (cub3d.folder / "src").mkdir()
    (cub3d.folder / "src/one.c").write_text("typedef struct {\n    int side;\n} Box;\n")
    assert check("Kind", 0) == ""
    assert check("Box", 1) == "Box is a type in src/one.c and in src/two.c\n"
