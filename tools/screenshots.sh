#!/bin/sh
# Draws the pictures of the README and the docs with ./cub3d, standing at chosen places.
set -eu

replay=$(mktemp)
trap 'rm -f "$replay"' EXIT

# NAME LEVEL X,Y,HEADING PITCH TICKS SIZE
shoot() {
    printf 'cub3d-replay 1\ncamera %s\n1 look=%s\n%s\n' "$3" "$4" "$5" >"$replay"
    ./cub3d "maps/$2.cub" --backend dummy --replay "$replay" --size "$6" --smooth on --no-hud \
        --screenshot "docs/images/$1.png"
}

shoot garden 01-quarters 26.3,24.3,325 11 40 1280x720
shoot tank 02-labs 32.9,25.2,300 12 1 640x360
shoot turbines 03-works 14.5,22.8,76 6 30 640x360
shoot camp 04-surface 29.5,31.5,350 6 1 640x360
shoot reactor 05-core 33.5,12.5,204 -2 1 640x360
./cub3d edit maps/02-labs.cub --backend dummy --margin 0 --size 1280x720 \
    --screenshot docs/images/editor.png
