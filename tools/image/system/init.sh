#!/bin/sh
# The image's first process: loads the drivers, finds the card, and keeps the game running.
# The game writes only to the card's second partition, which has a journal.
export PATH=/bin
# shellcheck source=tools/image/system/card.sh
. /etc/cub3d/card.sh

# What went wrong since the boot, and what the game has said since it was last started.
FAULTS=/run/faults
GAME_LOG=/run/game.log
DOCTOR_LOG=/run/doctor.log

# Names files as they are seen on the card.
with_owners_paths() {
    sed -E "s#($GAME_FOLDER|/card)/##g; s#$CARD_SETTINGS#cub3d.ini#g"
}

# fault SECONDS TEXT: keeps the text for the report, and leaves it on the screen that long.
fault() {
    echo "$2" >>$FAULTS
    printf '\033c\n%s\n\nSee report.txt on the card.\n' "$2" | with_owners_paths >/dev/tty1
    update_report
    sleep "$1"
}

# The kernel's log gives each stage its time, on the serial console too.
stage() {
    echo "<3>cub3d: $1" >/dev/kmsg
}

# within TENTHS COMMAND...: tries the command for that many tenths of a second.
within() {
    tries=$1
    shift
    until "$@"; do
        [ $((tries -= 1)) -gt 0 ] || return 1
        sleep 0.1
    done
}

start_system() {
    /bin/busybox --install -s /bin
    mount -t proc proc /proc
    mount -t sysfs sys /sys
    mount -t devtmpfs dev /dev
    mount -t tmpfs -o mode=755,size=16m run /run
    mount -t tmpfs -o mode=755,size=16m state /state
    mount -o remount,ro /
    touch $FAULTS $GAME_LOG $DOCTOR_LOG $CARD_SETTINGS
    exec >>$FAULTS 2>&1
    systemd-udevd --daemon 2>/dev/null
    udevadm trigger --action=add --attr-match=modalias
    udevadm trigger --action=add --subsystem-match=graphics --subsystem-match=input
    udevadm settle --timeout=20
}

# Each line once, and no times, so that a boot like the last one leaves the card unwritten. The
# firmware's framebuffer is no fault here.
report() {
    echo "$(cub3d --version): the last boot"
    printf '\nWhat went wrong\n'
    grep -hv 'using fbdev, not drm: there is no card' $FAULTS $GAME_LOG |
        awk '!seen[$0]++ { print "  " $0 } END { if (!NR) print "  nothing" }' | head -c 16000
    printf '\nWhat "cub3d doctor" found\n\n'
    cat $DOCTOR_LOG
    printf '\nErrors of Linux %s\n' "$(uname -r)"
    dmesg -r | sed -n '/] cub3d: /d; s/^<[0-3]>[^]]*]/ /p' | awk '!seen[$0]++'
}

update_report() {
    [ "${reported:-}" != "$(wc -c $FAULTS $GAME_LOG $DOCTOR_LOG)" ] || return 0
    reported=$(wc -c $FAULTS $GAME_LOG $DOCTOR_LOG)
    report | with_owners_paths | write_report
}

examine() {
    keeper /usr/bin/cub3d doctor --config $CARD_SETTINGS >$DOCTOR_LOG 2>/dev/null
}

# Succeeds when the player has chosen Power off.
play() {
    STATE_DIRECTORY=$GAME_FOLDER keeper /usr/bin/cub3d --config $SETTINGS --scenes /card/scenes \
        --power-off >$GAME_LOG 2>&1 &
    keeper=$!
    while sleep 1 && kill -0 $keeper 2>/dev/null; do update_report; done
    wait $keeper
}

start_system
stage "Looking for the card"
if ! within 150 find_card; then
    fault 10 "The card cannot be found. The game will start without its settings, scenes and saves."
elif ! mount_card; then
    fault 10 "The card's files cannot be read. Check the card on another computer."
fi
stage "Opening the saves"
# The doctor must go before the game, which takes the screen. An SD card is found before USB
# controllers are, and a stick along with them.
case $disk in
*mmcblk*) within 20 examine ;;
*) examine ;;
esac &
if [ -n "$disk" ] && ! mount_state; then
    fault 10 "The card's second partition is damaged, so nothing is saved. Write the image again."
fi
prepare_game_folder
wait
sync &
stage "Starting the game"
cd /card/scenes 2>/dev/null || true

pause=2
until play; do
    cat $GAME_LOG >>$FAULTS
    fault $pause "$(echo "The game has stopped, and will start again."; tail -n 15 $GAME_LOG)"
    # A fault that comes back stays on the screen long enough to be read.
    pause=$((pause < 10 ? pause + 2 : pause))
done
update_report
umount /state
printf '\033c\nYou can pull the plug now.\n' >/dev/tty1
poweroff -f
