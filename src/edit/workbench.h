/* The cursor, the tools and the selection: turns what the author does, in either view, into
 * revisions of the source. */
#ifndef CUB3D_EDIT_WORKBENCH_H
#define CUB3D_EDIT_WORKBENCH_H

#include "brush.h"
#include "clip.h"
#include "commands.h"
#include "notice.h"

/* What is under way. */
typedef enum {
    GESTURE_NONE,
    GESTURE_STROKE, /* the cell tool is held down */
    GESTURE_SHAPE,  /* from the anchor to the cursor */
    GESTURE_COPY,   /* the clip follows the cursor */
    GESTURE_MOVE,
    GESTURE_PATROL, /* of the enemy at the anchor */
    GESTURE_LINK,   /* of the switch at the anchor */
} Gesture;

/* Anyone may read it. */
typedef struct {
    Source *source;
    EditorNotice *notice;
    Cell origin; /* the document's, as the cells below are counted */
    Aim aim;
    EditTool tool;
    Brush brush;

    Gesture gesture;
    Aim anchor;
    bool has_changed; /* in this gesture, so that its next change joins the same step of undo */
    Cell waypoints[TILE_MAX_WAYPOINTS];
    int32_t waypoint_count;

    bool has_selection;
    Cell selected_from, selected_to;
    Clip clip;
    Cell grip; /* from the clip's first corner to the cursor */
} Workbench;

void workbench_open(Workbench *bench, Source *source, EditorNotice *notice);
void workbench_close(Workbench *bench);

/* Moves the cursor, which on the plan may go some way past the map. */
void workbench_aim(Workbench *bench, Aim aim);
void workbench_aim_at_cell(Workbench *bench, Cell cell);

/* The same for the keys: a plain step ends the selection, and the other stretches it. */
void workbench_step_to(Workbench *bench, Cell cell);
void workbench_select_to(Workbench *bench, Cell cell);

void workbench_take_brush(Workbench *bench, const Brush *brush);

/* Uses the tool. If it is held, a release must follow; a shape then ends where a drag does. */
void workbench_press(Workbench *bench, bool is_held);
void workbench_release(Workbench *bench, bool ends_shape);

/* False if the command is not one of the workbench's, or is DO_CANCEL with nothing to cancel. */
bool workbench_obey(Workbench *bench, EditCommand command);

/* Call when anything else may have changed the text. */
void workbench_follow_map(Workbench *bench);

/* The selection, or else the cell under the cursor. */
CellRange workbench_subject(const Workbench *bench);

/* Where the cursor would paint. */
Cell workbench_target(const Workbench *bench);

#endif
