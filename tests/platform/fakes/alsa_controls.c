/* The fake cards' controls, with the names of patch_hdmi.c, hdmi-codec.c and hda_codec.c. */
#include <alsa/asoundlib.h>

#include "alsa.h"

enum { NAME_CAPACITY = 128, ELD_BYTES = 128, LAST_DEVICE = 8 };

/* An id, an info and a value are all one of these. */
typedef struct {
    char name[NAME_CAPACITY];
    snd_ctl_elem_type_t type;
    long level, lowest;
    uint8_t bytes[ELD_BYTES];
    bool *flag; /* of a switch that may be written */
} Control;

#define CONTROL(pointer) ((Control *)(pointer))
#define DEFINE_ALLOCATOR(kind, type)                                                               \
    int snd_ctl_##kind##_malloc(snd_ctl_##kind##_t **ptr)                                          \
    {                                                                                              \
        void *block = calloc(1, sizeof(type));                                                     \
        *ptr = block;                                                                              \
        return 0;                                                                                  \
    }                                                                                              \
    void snd_ctl_##kind##_free(snd_ctl_##kind##_t *obj)                                            \
    {                                                                                              \
        free(obj);                                                                                 \
    }

DEFINE_ALLOCATOR(card_info, FakeCard)
DEFINE_ALLOCATOR(elem_id, Control)
DEFINE_ALLOCATOR(elem_info, Control)
DEFINE_ALLOCATOR(elem_value, Control)

static FakeCard *lock_card(snd_ctl_t *ctl)
{
    pthread_mutex_lock(&alsa_lock);
    return &alsa.cards[*(int *)ctl];
}

static int unlock(int result)
{
    pthread_mutex_unlock(&alsa_lock);
    return result;
}

int snd_ctl_open(snd_ctl_t **ctl, const char *name, int mode)
{
    (void)mode;
    int *number = malloc(sizeof *number);
    *number = name[strlen("hw:")] - '0';
    *ctl = (snd_ctl_t *)number;
    return 0;
}

int snd_ctl_close(snd_ctl_t *ctl)
{
    free(ctl);
    return 0;
}

int snd_ctl_card_info(snd_ctl_t *ctl, snd_ctl_card_info_t *info)
{
    *(FakeCard *)info = *lock_card(ctl);
    return unlock(((FakeCard *)info)->id ? 0 : -ENODEV);
}

const char *snd_ctl_card_info_get_id(const snd_ctl_card_info_t *obj)
{
    return ((const FakeCard *)obj)->id;
}

const char *snd_ctl_card_info_get_name(const snd_ctl_card_info_t *obj)
{
    (void)obj;
    return "Fake card";
}

int snd_ctl_pcm_next_device(snd_ctl_t *ctl, int *device)
{
    FakeCard *card = lock_card(ctl);
    do
        ++*device;
    while (*device > 0 && *device <= LAST_DEVICE && !fake_alsa_port(card, *device));
    if (*device > LAST_DEVICE)
        *device = -1;
    return unlock(0);
}

int snd_ctl_ascii_elem_id_parse(snd_ctl_elem_id_t *dst, const char *str)
{
    snprintf(CONTROL(dst)->name, NAME_CAPACITY, "%s", str);
    return 0;
}

void snd_ctl_elem_info_set_id(snd_ctl_elem_info_t *obj, const snd_ctl_elem_id_t *ptr)
{
    *CONTROL(obj) = *CONTROL(ptr);
}

void snd_ctl_elem_value_set_id(snd_ctl_elem_value_t *obj, const snd_ctl_elem_id_t *ptr)
{
    *CONTROL(obj) = *CONTROL(ptr);
}

#define IS_NAMED(...) (snprintf(name, sizeof name, __VA_ARGS__), strcmp(name, control->name) == 0)

/* As drm_edid_to_eld fills it in. */
static void write_eld(const FakePort *port, uint8_t eld[ELD_BYTES])
{
    eld[0] = 2 << 3;
    eld[5] = port->lacks_speakers ? 0 : 1 << 4;
    for (int32_t i = 0; i < 4; i++)
        eld[16 + i] = (uint8_t)(port->model >> (24 - 8 * i));
}

static void find_on_port(Control *control, FakeCard *card, FakePort *port, int device)
{
    char name[NAME_CAPACITY];
    const bool is_pi = card->driver == FAKE_VC4;
    if (IS_NAMED("iface=PCM,name='ELD',device=%d", device)) {
        control->type = SND_CTL_ELEM_TYPE_BYTES;
        if (port->model != 0 && (!is_pi || port->was_opened))
            write_eld(port, control->bytes);
    } else if (!is_pi && IS_NAMED("iface=CARD,name='HDMI/DP,pcm=%d Jack'", device)) {
        control->type = SND_CTL_ELEM_TYPE_BOOLEAN;
        control->level = port->model != 0;
    } else if (IS_NAMED("iface=MIXER,name='IEC958 Playback Switch',index=%d",
                        (int)(port - card->ports))) {
        control->type = SND_CTL_ELEM_TYPE_BOOLEAN;
        control->flag = &port->is_switched_on;
    }
}

static int find(snd_ctl_t *ctl, Control *control)
{
    FakeCard *card = lock_card(ctl);
    char name[NAME_CAPACITY];
    const char *mixer = card->mixer_control;
    if (mixer && IS_NAMED("iface=MIXER,name='%s Playback Switch'", mixer)) {
        control->type = SND_CTL_ELEM_TYPE_BOOLEAN;
        control->level = !card->is_muted;
    } else if (mixer && IS_NAMED("iface=MIXER,name='%s Playback Volume'", mixer)) {
        control->type = SND_CTL_ELEM_TYPE_INTEGER;
        control->level = card->volume;
        control->lowest = card->lowest_volume;
    }
    for (int device = 0; device <= LAST_DEVICE; device++) {
        FakePort *port = fake_alsa_port(card, device);
        if (port)
            find_on_port(control, card, port, device);
    }
    return unlock(control->type == SND_CTL_ELEM_TYPE_NONE ? -ENOENT : 0);
}

int snd_ctl_elem_info(snd_ctl_t *ctl, snd_ctl_elem_info_t *info)
{
    return find(ctl, CONTROL(info));
}

int snd_ctl_elem_read(snd_ctl_t *ctl, snd_ctl_elem_value_t *data)
{
    return find(ctl, CONTROL(data));
}

int snd_ctl_elem_write(snd_ctl_t *ctl, snd_ctl_elem_value_t *data)
{
    lock_card(ctl);
    *CONTROL(data)->flag = CONTROL(data)->level != 0;
    return unlock(0);
}

snd_ctl_elem_type_t snd_ctl_elem_info_get_type(const snd_ctl_elem_info_t *obj)
{
    return CONTROL(obj)->type;
}

unsigned int snd_ctl_elem_info_get_count(const snd_ctl_elem_info_t *obj)
{
    return CONTROL(obj)->type == SND_CTL_ELEM_TYPE_BYTES ? ELD_BYTES : 1;
}

long snd_ctl_elem_info_get_min(const snd_ctl_elem_info_t *obj)
{
    if (CONTROL(obj)->type != SND_CTL_ELEM_TYPE_INTEGER)
        abort(); /* as the library's own assertion does */
    return CONTROL(obj)->lowest;
}

long snd_ctl_elem_value_get_integer(const snd_ctl_elem_value_t *obj, unsigned int idx)
{
    (void)idx;
    return CONTROL(obj)->level;
}

void snd_ctl_elem_value_set_integer(snd_ctl_elem_value_t *obj, unsigned int idx, long val)
{
    (void)idx;
    CONTROL(obj)->level = val;
}

const void *snd_ctl_elem_value_get_bytes(const snd_ctl_elem_value_t *obj)
{
    return CONTROL(obj)->bytes;
}
