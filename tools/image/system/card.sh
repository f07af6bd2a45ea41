# shellcheck shell=dash disable=SC2154 # the kernel's command line sets cub3d_disk
# The card's two partitions: FAT on /card, for its owner, and ext4 on /state, for the game.

GAME_FOLDER=/state/game
SETTINGS=$GAME_FOLDER/cub3d.ini
CARD_SETTINGS=/run/cub3d.ini # the card's, in UTF-8
REPORT_BYTES=32768

# Sets $disk to the start of its partitions' names. The identifier is in the partition table, and
# is drawn anew for each build.
find_card() {
    for candidate in /dev/mmcblk? /dev/sd?; do
        [ "$(od -An -tx4 -j440 -N4 "$candidate" 2>/dev/null)" = " $cub3d_disk" ] || continue
        case $candidate in
        *[0-9]) disk=${candidate}p ;;
        *) disk=$candidate ;;
        esac
        [ ! -b "${disk}1" ] || return 0
    done
    disk=
    return 1
}

mount_card() {
    mount -t vfat -o ro,noatime,noexec,nosuid,nodev,utf8,umask=022 "${disk}1" /card || return
    [ ! -f /card/cub3d.ini ] || read_text /card/cub3d.ini >$CARD_SETTINGS
}

# e2fsck plays the journal back, and looks further only if the kernel has seen damage.
mount_state() {
    e2fsck -y "${disk}2" >/dev/null 2>&1
    mount -t ext4 -o noatime,noexec,nosuid,nodev "${disk}2" /state
}

# A Pi has no clock that runs while it is off, and a save must not seem older than the one before.
advance_clock() {
    newest=$(find /state -exec stat -c %Y {} + | sort -n | tail -n 1)
    [ "$(date +%s)" -gt "$newest" ] || date -s "@$((newest + 1))" >/dev/null
}

# replace FILE: with standard input, so that a power cut leaves the old or the new.
replace() {
    dd of="$1.new" conv=fsync 2>/dev/null && mv "$1.new" "$1"
}

# Prints a file as plain UTF-8, whichever encoding Notepad was told to use.
read_text() {
    case $(od -An -tx1 -N2 "$1") in
    " ff fe" | " fe ff") od -An -v -tu1 "$1" | awk -f /etc/cub3d/utf16.awk ;;
    *) cat "$1" ;;
    esac | sed '1s/^\xef\xbb\xbf//; s/\r$//'
}

# The game's settings are the card's, with what was changed in its menus. /state/card.ini is the
# card's file as it was last seen.
take_settings() {
    cmp -s $CARD_SETTINGS /state/card.ini && return
    awk -f /etc/cub3d/merge.awk role=card $CARD_SETTINGS role=old /state/card.ini \
        role=game $SETTINGS | replace $SETTINGS && replace /state/card.ini <$CARD_SETTINGS
}

prepare_game_folder() {
    advance_clock
    mkdir -p $GAME_FOLDER
    # The game looks for these beside its settings.
    for name in scenes gamecontrollerdb.txt; do
        [ -L $GAME_FOLDER/$name ] || ln -s /card/$name $GAME_FOLDER/$name
    done
    [ -e $SETTINGS ] || : >/state/card.ini
    touch -a $SETTINGS /state/card.ini
    ! card_is_mounted || take_settings
    chown player:player $GAME_FOLDER $SETTINGS
}

card_is_mounted() {
    grep -q ' /card ' /proc/mounts
}

# Writes standard input over report.txt, which keeps its size and its clusters: FAT has no journal,
# and a power cut must find none of its tables half written.
write_report() {
    card_is_mounted || return 0
    { sed 's/$/\r/'; printf "%${REPORT_BYTES}s" ''; } >/run/report
    truncate -s $REPORT_BYTES /run/report
    cmp -s /run/report /card/report.txt && return
    mount -o remount,rw /card || return
    dd if=/run/report of=/card/report.txt bs=$REPORT_BYTES conv=notrunc,fsync 2>/dev/null
    truncate -s $REPORT_BYTES /card/report.txt
    mount -o remount,ro /card
}
