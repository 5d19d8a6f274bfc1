#include "support.h"

#include "base/random.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <uv.h>

int64_t now_ns(void) {
    return (int64_t)uv_hrtime();
}

int64_t date_ms(void) {
    uv_timeval64_t date;
    uv_gettimeofday(&date);
    return date.tv_sec * 1000 + date.tv_usec / 1000;
}

static void stop_loop(uv_timer_t *timer) {
    uv_stop(timer->loop);
}

void run_for(int64_t duration_ns) {
    static uv_timer_t timer;
    if (!timer.loop)
        uv_timer_init(uv_default_loop(), &timer);
    int64_t until_ns = now_ns() + duration_ns;
    for (int64_t left_ns = duration_ns; left_ns >= 0; left_ns = until_ns - now_ns()) {
        uv_update_time(timer.loop);
        uv_timer_start(&timer, stop_loop, (uint64_t)(left_ns + MILLISECOND - 1) / MILLISECOND, 0);
        uv_run(timer.loop, UV_RUN_DEFAULT);
    }
}

void give_up(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    exit(2);
}

void *allocated(void *memory) {
    if (!memory)
        give_up("out of memory");
    return memory;
}

int random_below(int bound) {
    static uint64_t state;
    return (int)(next_random(&state) % (uint64_t)bound);
}

char **read_flags(int argc, char **argv, const struct poptOption *options) {
    const struct poptOption with_help[] = {
        {NULL, 0, POPT_ARG_INCLUDE_TABLE, (void *)options, 0, NULL, NULL},
        POPT_AUTOHELP POPT_TABLEEND,
    };
    poptContext flags =
        poptGetContext(NULL, argc, (const char **)argv, with_help, POPT_CONTEXT_POSIXMEHARDER);
    poptSetOtherOptionHelp(flags, "[OPTION...] orrery serve --port 0 --data FOLDER");
    int status = poptGetNextOpt(flags);
    if (status < -1)
        give_up("%s: %s", poptBadOption(flags, 0), poptStrerror(status));
    int words = 0;
    while (poptGetArg(flags))
        words++;
    poptFreeContext(flags);
    if (words == 0)
        give_up("the command that starts the server is missing; see --help");
    for (const struct poptOption *option = options; option->longName; option++)
        if ((option->argInfo & POPT_ARG_MASK) == POPT_ARG_INT && *(int *)option->arg < 1)
            give_up("--%s takes a positive number", option->longName);
    return argv + argc - words;
}

const char *text_field(const json_t *object, const char *name) {
    const char *text = json_string_value(json_object_get(object, name));
    return text ? text : "";
}

int64_t number_field(const json_t *object, const char *name) {
    return json_integer_value(json_object_get(object, name));
}

bool field_is(const json_t *object, const char *name, const char *text) {
    return strcmp(text_field(object, name), text) == 0;
}
