#!/bin/sh
# Plays the campaign. Where there is nothing to play on, draws a moment of a replay instead.
set -eu

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] && [ "${HAS_WINDOW:-}" = yes ] ||
    { [ -t 0 ] && [ -t 1 ]; } || ./cub3d doctor >/dev/null 2>&1; then
    exec ./cub3d
fi
picture=build/cub3d.png
./cub3d maps/showcase.cub --replay maps/showcase.replay --backend dummy --frames 150 \
    --screenshot $picture
echo "There is no display or terminal to play on, so a replay was drawn: $PWD/$picture"
