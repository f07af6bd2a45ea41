#include "cub3d/ui/draw.h"
