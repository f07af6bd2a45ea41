/* cub3d doctor --try: runs the guided test on the screen, and times its frames. */
#ifndef CUB3D_APP_DOCTOR_TRY_H
#define CUB3D_APP_DOCTOR_TRY_H

#include "preferences.h"

/* Writes its sections of the report once the console is back. False if it could not run. */
bool doctor_try(const Preferences *preferences, FILE *out);

#endif
