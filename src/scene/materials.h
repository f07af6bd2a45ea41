/* The scene's list of materials, with one entry for each distinct colour or file. Past
 * MAX_MATERIALS these report an error and give MATERIAL_NONE. */
#ifndef CUB3D_SCENE_MATERIALS_H
#define CUB3D_SCENE_MATERIALS_H

#include "cub3d/base/file.h"
#include "parser.h"

MaterialId materials_add_color(Parser *parser, Rgb color);

/* `written` is in the current line. The file is looked for now, and decoded later. */
MaterialId materials_add_picture(Parser *parser, Span written, bool black_is_clear);

/* A colour or a picture, whichever the text looks like. */
MaterialId materials_add(Parser *parser, Span text, bool black_is_clear);

/* Looks for a picture's file, and leaves its path in `path`. */
PictureSource materials_locate(const Parser *parser, Place place, Span written,
                               char path[PATH_CAPACITY]);

bool materials_show_file(const Parser *parser, MaterialId id, const PictureSource *file);

#endif
