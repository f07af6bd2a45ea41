#include "moves.h"

#include "cub3d/base/log.h"

static Transition refuse(const Parts *parts, const Error *fault)
{
    if (!progress_is_stopped(parts->config->scene_options.progress))
        local_player_report(parts->player, NOTICE_ERROR, fault);
    return go_to(MODE_SAME);
}

static bool is_in_campaign(const Parts *parts)
{
    return parts->config->is_campaign && playthrough_is_from_home(parts->playthrough);
}

Transition move_into_level(const Parts *parts)
{
    const SessionConfig *config = parts->config;
    const Game *game = playthrough_game(parts->playthrough);
    if (is_in_campaign(parts))
        records_note_reached(parts->records, game->scene);
    const bool has_briefing = game->scene->brief && game->tick == 0 && !game->options.has_start;
    if (has_briefing && config->has_person && !config->replay && !config->world_only)
        return go_to_menu(SCREEN_BRIEFING);
    if (has_briefing)
        local_player_notify(parts->player, NOTICE_HINT, game->scene->brief);
    notices_show_title(local_player_notices(parts->player), game->scene->title);
    return go_to(MODE_PLAY);
}

void save_automatically(const Parts *parts)
{
    if (!parts->config->no_automatic_saves && playthrough_is_under_way(parts->playthrough) &&
        playthrough_game(parts->playthrough)->outcome != OUTCOME_DEAD)
        saves_write_automatic(parts->saves, false);
}

void tell_of_save_ahead(const Parts *parts)
{
    SaveLabel ahead;
    if (parts->config->no_automatic_saves || !saves_is_ahead(parts->saves, &ahead))
        return;
    Error news;
    error_set(&news, "You have a save that is further on, in %s. To take it up: {pause}, then Load",
              ahead.title);
    local_player_notify(parts->player, NOTICE_HINT, news.text);
}

static GameOptions new_options(const Parts *parts, Difficulty difficulty)
{
    GameOptions options = playthrough_home_options(parts->playthrough);
    options.has_start &= playthrough_is_from_home(parts->playthrough);
    options.difficulty = difficulty;
    return options;
}

Transition move_to_new_game(const Parts *parts, Difficulty difficulty)
{
    Playthrough *playthrough = parts->playthrough;
    const GameOptions options = new_options(parts, difficulty);
    Error fault;
    if (!playthrough_begin(playthrough, playthrough_first(playthrough), &options, 0, &fault))
        return refuse(parts, &fault);
    const bool is_first_start =
        is_in_campaign(parts) && parts->config->has_person && saves_are_kept(parts->saves) &&
        records_count(parts->records) == 0 && saves_list(parts->saves).latest == SLOT_COUNT;
    if (!parts->config->no_automatic_saves)
        saves_write_automatic(parts->saves, true);
    return is_first_start ? go_to_menu(SCREEN_FIRST_START) : move_into_level(parts);
}

Transition move_to_reached_level(const Parts *parts, int32_t index, Difficulty difficulty)
{
    GameOptions options = new_options(parts, difficulty);
    options.has_start = false;
    Error fault;
    if (!playthrough_begin(parts->playthrough, records_path(parts->records, index), &options, index,
                           &fault))
        return refuse(parts, &fault);
    return move_into_level(parts);
}

Transition move_to_save(const Parts *parts, SaveSlot slot)
{
    Error fault;
    return saves_load(parts->saves, slot, &fault) ? move_into_level(parts) : refuse(parts, &fault);
}

Transition move_to_scene(const Parts *parts, const char *path)
{
    Playthrough *playthrough = parts->playthrough;
    GameOptions options = playthrough_home_options(playthrough);
    options.has_start = false;
    Error fault;
    if (!playthrough_begin(playthrough, path, &options, 0, &fault))
        return refuse(parts, &fault);
    playthrough_choose_first(playthrough, path);
    saves_open_loaded(parts->saves);
    const SaveList list = saves_list(parts->saves);
    if (list.latest == SLOT_COUNT || list.labels[list.latest].is_finished)
        return move_into_level(parts);
    if (saves_load(parts->saves, list.latest, &fault))
        local_player_notify(parts->player, NOTICE_HINT,
                            "Going on from your save. To start again: {pause}, then New game");
    else
        refuse(parts, &fault);
    return move_into_level(parts);
}

Transition move_to_retry(const Parts *parts)
{
    if (parts->config->replay || parts->config->recorder) {
        local_player_notify(parts->player, NOTICE_PLAIN,
                            "A replay holds one attempt: quit and start again");
        return go_to(MODE_SAME);
    }
    Error fault;
    return playthrough_retry(parts->playthrough, &fault) ? go_to(MODE_PLAY) : refuse(parts, &fault);
}

Transition move_to_next_level(const Parts *parts)
{
    Error fault;
    if (playthrough_next(parts->playthrough)) {
        if (playthrough_advance(parts->playthrough, &fault)) {
            save_automatically(parts);
            return move_into_level(parts);
        }
        if (!parts->cabinet) {
            refuse(parts, &fault); /* mend the scene and go on, or quit */
            return go_to_menu(SCREEN_PAUSE);
        }
    }
    return is_in_campaign(parts) ? go_to_menu(SCREEN_ENDING) : move_out_of_game(parts);
}

Transition move_out_of_game(const Parts *parts)
{
    if (parts->rules->has_title)
        save_automatically(parts); /* otherwise the session ends, which saves */
    return parts->rules->after_game;
}

bool reload_scene(const Parts *parts)
{
    if (parts->config->recorder) {
        local_player_notify(parts->player, NOTICE_PLAIN,
                            "A recording holds one scene: quit and start again");
        return false;
    }
    Error fault;
    const bool is_reloaded = playthrough_reload(parts->playthrough, &fault);
    notices_pin(local_player_notices(parts->player), is_reloaded ? NULL : fault.text);
    local_player_mark_stale(parts->player, true);
    if (!is_reloaded) {
        log_error("%s", fault.text);
        return false;
    }
    log_note("reloaded %s", playthrough_game(parts->playthrough)->scene->path);
    local_player_notify(parts->player, NOTICE_PLAIN, "Reloaded");
    return true;
}
