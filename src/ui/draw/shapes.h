#include "cub3d/ui/shapes.h"
