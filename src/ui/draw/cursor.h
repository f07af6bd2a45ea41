#include "cub3d/ui/cursor.h"
