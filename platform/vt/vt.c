#include "cub3d/platform/vt.h"

#include <linux/kd.h>
#include <linux/keyboard.h>
#include <linux/vt.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "cub3d/base/log.h"
#include "cub3d/platform/signals.h"
#include "guardian.h"

enum { RELEASE_SIGNAL = SIGUSR1, RETURN_SIGNAL = SIGUSR2, ALLOW_SWITCH = 1 };

struct Vt {
    int descriptor;
    VtModes saved;
    Guardian guardian;
};

/* For the crash handler, which may run on any thread. */
static Vt *_Atomic taken_terminal;

static void give_back(void)
{
    Vt *vt = atomic_exchange(&taken_terminal, NULL);
    if (vt && modes_restore(vt->descriptor, &vt->saved))
        guardian_dismiss(&vt->guardian);
}

Vt *vt_open(VtLocation location, Error *error)
{
    Vt *vt = calloc(1, sizeof *vt);
    if (!vt) {
        error_no_memory(error);
        return NULL;
    }
    vt->saved.location = location;
    vt->descriptor = modes_open_terminal(location);
    if (vt->descriptor < 0) {
        error_set_errno(error, "cannot open /dev/tty%d", (int)location.number);
        free(vt);
        return NULL;
    }
    return vt;
}

void vt_close(Vt *vt)
{
    if (!vt)
        return;
    give_back();
    guardian_finish(&vt->guardian);
    close(vt->descriptor);
    free(vt);
}

bool vt_is_active(const Vt *vt)
{
    struct vt_stat state;
    return ioctl(vt->descriptor, VT_GETSTATE, &state) == 0 &&
           state.v_active == vt->saved.location.number;
}

/* An entry is a type and a value, or beyond the types a character with its top four bits flipped.
 */
static uint32_t character_of(uint16_t entry)
{
    static const char KEYPAD[] = "0123456789+-*/\0,.";
    const unsigned type = KTYP(entry), value = KVAL(entry);
    if (type > KT_BRL)
        return entry ^ 0xf000u;
    if (type == KT_PAD && value < sizeof KEYPAD)
        return (uint8_t)KEYPAD[value];
    return type == KT_LATIN || type == KT_LETTER ? value : 0;
}

bool vt_read_keymap(const Vt *vt, Keymap *keymap)
{
    for (int32_t table = 0; table < KEYMAP_TABLE_COUNT; table++) {
        for (int32_t key = 0; key < INPUT_TYPING_KEY_COUNT; key++) {
            struct kbentry entry = {.kb_table = (uint8_t)table, .kb_index = (uint8_t)key};
            if (ioctl(vt->descriptor, KDGKBENT, &entry) != 0)
                return false;
            keymap->characters[table][key] = character_of(entry.kb_value);
        }
    }
    return true;
}

bool vt_take(Vt *vt, Error *error)
{
    int number = (int)vt->saved.location.number;
    int mode;
    if (ioctl(vt->descriptor, KDGKBMODE, &mode) != 0)
        return error_set_errno(error, "cannot read the modes of /dev/tty%d", number);
    /* Any other mode was left by a program that died, and is no use to a shell. */
    vt->saved.keyboard_mode = mode == K_XLATE ? K_XLATE : K_UNICODE;
    /* Setting a mode to what it is shows whether we may, before there is anything to undo. */
    if (ioctl(vt->descriptor, KDSKBMODE, mode) != 0)
        return error_set_errno(error, "cannot control /dev/tty%d", number);

    Error cause;
    if (!vt_guardian_start(&vt->guardian, &vt->saved, &cause))
        log_warning("%s; after SIGKILL, press Alt+SysRq+R, then Alt+F2", cause.text);
    atomic_store(&taken_terminal, vt);
    signals_on_crash(give_back);
    signals_catch(RELEASE_SIGNAL);
    signals_catch(RETURN_SIGNAL);
    /* In this order, since graphics with automatic switching would block all switching. */
    struct vt_mode asking = {.mode = VT_PROCESS, .relsig = RELEASE_SIGNAL, .acqsig = RETURN_SIGNAL};
    if (ioctl(vt->descriptor, VT_SETMODE, &asking) != 0 ||
        ioctl(vt->descriptor, KDSETMODE, KD_GRAPHICS) != 0)
        return error_set_errno(error, "cannot put /dev/tty%d in graphics mode", number);
    return true;
}

void vt_mute(Vt *vt)
{
    ioctl(vt->descriptor, KDSKBMODE, K_OFF);
}

void vt_switch_to(Vt *vt, int32_t number)
{
    ioctl(vt->descriptor, VT_ACTIVATE, (int)number);
}

void vt_activate(Vt *vt)
{
    vt_switch_to(vt, vt->saved.location.number);
}

bool vt_acknowledge_return(Vt *vt)
{
    if (!signals_take(RETURN_SIGNAL))
        return false;
    ioctl(vt->descriptor, VT_RELDISP, VT_ACKACQ);
    return true;
}

bool vt_release_asked(void)
{
    return signals_take(RELEASE_SIGNAL);
}

void vt_release(Vt *vt)
{
    ioctl(vt->descriptor, VT_RELDISP, ALLOW_SWITCH);
}
