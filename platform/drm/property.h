/* The named properties of connectors and planes. */
#ifndef CUB3D_PLATFORM_DRM_PROPERTY_H
#define CUB3D_PLATFORM_DRM_PROPERTY_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint32_t id; /* 0 where the object has no such property */
    uint64_t value;
} Property;

/* Fills found[i] for each names[i]. The type is a DRM_MODE_OBJECT_ constant. */
void property_find(int card, uint32_t object, uint32_t type, const char *const names[],
                   int32_t count, Property found[]);

/* The value that an enumerated property gives this name, if it has it. */
bool property_enum_value(int card, uint32_t property, const char *name, uint64_t *value);

#endif
