#include "control.h"

#include <stdarg.h>

enum { NAME_CAPACITY = 128 };

typedef struct {
    snd_ctl_elem_id_t *id;
    snd_ctl_elem_info_t *info;
    snd_ctl_elem_value_t *value;
} ControlElement;

snd_ctl_t *control_open(int card_number)
{
    char name[NAME_CAPACITY];
    snprintf(name, sizeof name, "hw:%d", card_number);
    snd_ctl_t *card;
    return snd_ctl_open(&card, name, 0) == 0 ? card : NULL;
}

/* Release it even if this fails. */
static bool fetch(ControlElement *element, snd_ctl_t *card, const char *name)
{
    *element = (ControlElement){0};
    if (snd_ctl_elem_id_malloc(&element->id) < 0 || snd_ctl_elem_info_malloc(&element->info) < 0 ||
        snd_ctl_elem_value_malloc(&element->value) < 0 ||
        snd_ctl_ascii_elem_id_parse(element->id, name) < 0)
        return false;
    snd_ctl_elem_info_set_id(element->info, element->id);
    snd_ctl_elem_value_set_id(element->value, element->id);
    return snd_ctl_elem_info(card, element->info) >= 0 &&
           snd_ctl_elem_read(card, element->value) >= 0;
}

static void release(ControlElement *element)
{
    snd_ctl_elem_value_free(element->value);
    snd_ctl_elem_info_free(element->info);
    snd_ctl_elem_id_free(element->id);
}

static ControlValue interpret(const ControlElement *element)
{
    ControlValue found = {.exists = true};
    const snd_ctl_elem_type_t type = snd_ctl_elem_info_get_type(element->info);
    if (type == SND_CTL_ELEM_TYPE_BYTES) {
        memcpy(found.bytes, snd_ctl_elem_value_get_bytes(element->value), sizeof found.bytes);
        return found;
    }
    const long lowest =
        type == SND_CTL_ELEM_TYPE_INTEGER ? snd_ctl_elem_info_get_min(element->info) : 0;
    found.is_lowest = true;
    for (unsigned channel = 0; channel < snd_ctl_elem_info_get_count(element->info); channel++)
        found.is_lowest &= snd_ctl_elem_value_get_integer(element->value, channel) == lowest;
    return found;
}

ControlValue control_read(snd_ctl_t *card, const char *format, ...)
{
    char name[NAME_CAPACITY];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name, sizeof name, format, arguments);
    va_end(arguments);
    ControlElement element;
    const ControlValue found =
        fetch(&element, card, name) ? interpret(&element) : (ControlValue){0};
    release(&element);
    return found;
}

void control_switch_on(snd_ctl_t *card, const char *name)
{
    ControlElement element;
    if (fetch(&element, card, name)) {
        snd_ctl_elem_value_set_integer(element.value, 0, 1);
        snd_ctl_elem_write(card, element.value);
    }
    release(&element);
}
