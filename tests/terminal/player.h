// Plays `orrery play` from outside, as a script does through a pipe or a person does at a terminal.
#ifndef ORRERY_TESTS_PLAYER_H
#define ORRERY_TESTS_PLAYER_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#define FLAGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define TWO_HUMANS(...) FLAGS("--black", "human", "--variant", __VA_ARGS__)

// Each test runs in an empty folder of its own.
int enter_folder(void **state);
int leave_folder(void **state);
#define PLAY_TEST(test) cmocka_unit_test_setup_teardown(test, enter_folder, leave_folder)

// The texts last until the next game.
typedef struct {
    int status;
    const char *out;
    const char *err;
} Outcome;

Outcome play_script(const char *const *flags, const char *script);
Outcome play_bytes(const char *const *flags, const char *script, size_t length);

// A game on a pseudo-terminal, one at a time. It has colour and Unicode unless `variable`, which may be NULL,
// is set to a `value` that prevents it.
void sit_down(const char *const *flags, const char *variable, const char *value);
void press(const char *keys);

// Reads on until `text` appears, and returns all that was shown since the last wait.
const char *wait_for(const char *text);
int wait_for_exit(void);
bool terminal_is_restored(void);

// Lets the next game's files grow no larger, which acts like a full disk.
void limit_file_size(size_t bytes);

// The text lasts until the next call.
const char *contents_of(const char *path);
void put_file(const char *path, const char *text);

size_t occurrences(const char *text, const char *part);
void assert_has(const char *text, const char *part);
void assert_lacks(const char *text, const char *part);

#endif
