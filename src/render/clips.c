#include "clips.h"

#include <string.h>

#include "group_rows.h"

/* The rows of `box` that an opening shows at a depth. False if there are none. */
static inline bool clip_by(GroupRows *restrict clip, const Opening *restrict opening,
                           const Frame *frame, float depth, PixelBox box, int32_t group)
{
    int16_t within[GROUP], any = 0;
    for (int32_t i = 0; i < GROUP; i++) {
        within[i] = (int16_t) - ((opening->near[i] <= depth) & (depth < opening->far[i]));
        any = min_row(any, within[i]);
    }
    if (!any)
        return false;

    const float scale = frame->focal / depth;
    const float drop = frame->eye_height - opening->floor;
    const float rise = opening->ceiling - frame->eye_height;
    int32_t top = box.y, bottom = box_bottom(box);
    if (drop > 0)
        bottom = pixel_after(frame->horizon + drop * scale, bottom);
    if (rise > 0 && opening->ceiling < height_to_float(HEIGHT_SKY))
        top = max_i32(top, pixel_after(frame->horizon - rise * scale, RENDERER_MAX_SIDE));
    for (int32_t i = 0; i < GROUP; i++) {
        clip->top[i] = max_row(opening->rows.top[i], (int16_t)top);
        clip->bottom[i] = (int16_t)(min_row(opening->rows.bottom[i], (int16_t)bottom) & within[i]);
    }
    rows_keep_columns(clip, box.x - group * GROUP, box_right(box) - group * GROUP);
    return !rows_are_empty(clip);
}

bool picture_shows(const Picture *picture, const Visible *visible, const Frame *frame)
{
    const PixelBox box = picture->box;
    for (int32_t group = box.x / GROUP; group * GROUP < box_right(box); group++) {
        for (int32_t i = 0; i < visible->counts[group].openings; i++) {
            GroupRows clip;
            if (clip_by(&clip, &visible->openings[i * visible->groups + group], frame,
                        picture->depth, box, group))
                return true;
        }
    }
    return false;
}

/* Puts a clip in one of the picture's parts, which start at `first`, or else in a new one. */
static void add_clip(PictureChoice *choice, int32_t first, const PicturePart *blank, int32_t groups,
                     const GroupRows *clip, int32_t group)
{
    PicturePart *part = choice->parts + first, *end = choice->parts + choice->count;
    const int32_t index = group - blank->first_group;
    while (part < end && !(part->panes == blank->panes && rows_join(&part->clips[index], clip)))
        part++;
    const Rows rows = rows_touched(clip);
    const PixelBox box = {group * GROUP, rows.top, GROUP, rows.bottom - rows.top};
    if (part < end) {
        part->box = box_around(part->box, box);
    } else if (choice->count < MAX_PICTURE_PARTS && choice->clip_count + groups <= MAX_CLIPS) {
        *part = *blank;
        part->box = box;
        part->clips = memset(choice->clips + choice->clip_count, 0, groups * sizeof *clip);
        part->clips[index] = *clip;
        choice->clip_count += groups;
        choice->count++;
    }
}

static void add_picture(PictureChoice *choice, const Picture *picture, const Visible *visible,
                        const Frame *frame, PixelBox box)
{
    const int32_t first = choice->count;
    PicturePart blank = {picture, .first_group = box.x / GROUP};
    const int32_t groups = divide_up(box_right(box), GROUP) - blank.first_group;
    for (int32_t group = blank.first_group; group < blank.first_group + groups; group++) {
        for (int32_t i = 0; i < visible->counts[group].openings; i++) {
            const Opening *opening = &visible->openings[i * visible->groups + group];
            GroupRows clip;
            blank.panes = opening->panes;
            if (clip_by(&clip, opening, frame, picture->depth, box, group))
                add_clip(choice, first, &blank, groups, &clip, group);
        }
    }
    for (PicturePart *part = choice->parts + first; part < choice->parts + choice->count; part++) {
        part->box = box_overlap(part->box, box);
        choice->rows.top = min_i32(choice->rows.top, part->box.y);
        choice->rows.bottom = max_i32(choice->rows.bottom, box_bottom(part->box));
    }
}

void pictures_choose(PictureChoice *choice, const Picture *pictures, int32_t count,
                     const Visible *visible, const Frame *frame, PixelBox area)
{
    choice->count = choice->clip_count = 0;
    choice->rows = (Rows){INT32_MAX, 0};
    for (int32_t i = count - 1; i >= 0; i--) {
        const PixelBox box = box_overlap(pictures[i].box, area);
        if (!box_is_empty(box))
            add_picture(choice, &pictures[i], visible, frame, box);
    }
}

void pictures_draw(const PictureChoice *choice, const Frame *frame, const Band *band,
                   int32_t least_panes, int32_t most_panes)
{
    if (band->box.y >= choice->rows.bottom || box_bottom(band->box) <= choice->rows.top)
        return;
    for (int32_t i = choice->count - 1; i >= 0; i--) {
        const PicturePart *part = &choice->parts[i];
        if (part->box.y >= box_bottom(band->box) || box_bottom(part->box) <= band->box.y ||
            part->panes < least_panes || part->panes > most_panes)
            continue;
        const Clips clips = {part->clips, part->first_group};
        picture_draw(part->picture, frame, band, box_overlap(part->box, band->box), clips);
    }
}
