#include "cub3d/ui/ink.h"
