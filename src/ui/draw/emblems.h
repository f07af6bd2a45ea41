#include "cub3d/ui/emblems.h"
