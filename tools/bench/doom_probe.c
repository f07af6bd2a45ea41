/* Preloaded into dsda-doom to time its renderer fairly without a display: keeps the
 * 8-to-32-bit conversion, drops SDL's further copies, and drops the 5 ms that the game
 * sleeps each frame while its window has no focus. Prints each frame's CPU milliseconds. */
#include <stdio.h>
#include <time.h>

void SDL_Delay(unsigned ms);
int SDL_UpdateTexture(void);
int SDL_RenderClear(void);
int SDL_RenderCopy(void);
void SDL_RenderPresent(void);

void SDL_Delay(unsigned ms)
{
    (void)ms;
}
int SDL_UpdateTexture(void)
{
    return 0;
}
int SDL_RenderClear(void)
{
    return 0;
}
int SDL_RenderCopy(void)
{
    return 0;
}

void SDL_RenderPresent(void)
{
    static double last_ms;
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    const double ms = (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
    if (last_ms > 0)
        printf("doom=%.4f\n", ms - last_ms);
    last_ms = ms;
}
