#!/bin/sh
# Opens a sound card's outputs, which start muted. The game has its own volume. Usage: unmute.sh CARD
for control in Master PCM Speaker Headphone Front IEC958,0 IEC958,1 IEC958,2 IEC958,3; do
    echo "set $control 0dB"
    echo "set $control unmute"
done | /bin/amixer --quiet --stdin --card "$1"
