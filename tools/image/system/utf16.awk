# Turns UTF-16 with a byte order mark, as `od -tu1` lists its bytes, into UTF-8.

function put(point) {
    if (point < 128)
        printf "%c", point
    else if (point < 2048)
        printf "%c%c", 192 + int(point / 64), 128 + point % 64
    else
        printf "%c%c%c", 224 + int(point / 4096), 128 + int(point / 64) % 64, 128 + point % 64
}

NR == 1 { is_little_endian = $1 == 255 }

{
    for (i = 1; i < NF; i += 2)
        put(is_little_endian ? $i + 256 * $(i + 1) : 256 * $i + $(i + 1))
}
