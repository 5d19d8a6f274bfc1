#include "rules/variants.h"

#include "base/text.h"
#include "rules/cpu.h"

#include <string.h>

#ifdef HAS_X86_LEVELS
#define DECLARE_KERNELS(game) extern const Kernel game##_baseline, game##_v3;
#define LIST_KERNELS(game) {&game##_baseline, &game##_v3, &game##_v3},
#else
#define DECLARE_KERNELS(game) extern const Kernel game##_baseline;
#define LIST_KERNELS(game) {&game##_baseline},
#endif

FOR_EACH_GAME(DECLARE_KERNELS)
static const Kernel *const KERNELS[GAMES][CPU_LEVELS] = {FOR_EACH_GAME(LIST_KERNELS)};

size_t cpu_level_count(void) {
#ifdef HAS_X86_LEVELS
    __builtin_cpu_init();
    // The early processors with AVX-512, which lack VBMI2, lower their clock to use it.
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
        return 1 + (__builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512vbmi2") ? CPU_V4
                                                                                                : CPU_V3);
#endif
    return 1 + CPU_BASELINE;
}

size_t fastest_cpu_level(void) {
    size_t levels = cpu_level_count();
#ifdef HAS_X86_LEVELS
    // Before Zen 3, AMD's PEXT and PDEP are microcode, and far slower than a multiply.
    if (__builtin_cpu_is("amdfam15h") || __builtin_cpu_is("amdfam17h"))
        return CPU_BASELINE;
#endif
    return levels - 1;
}

size_t game_of(const Variant *variant) {
    size_t game = 0;
    while (game + 1 < GAMES && strcmp(variant_at(game)->name, variant->name) != 0)
        game++;
    return game;
}

void rules_use_cpu_level(Rules *rules, size_t level) {
    rules->cpu_level = level;
    rules->kernel = KERNELS[game_of(rules->variant)][level];
}

const Variant *variant_at(size_t game) {
    return KERNELS[game][0]->variant;
}

const char *orrery_variant_name(size_t index) {
    return index < GAMES ? variant_at(index)->name : NULL;
}

static const orrery_option *option_at(const Variant *variant, size_t index) {
    return index < MAX_OPTIONS && variant->options[index].name ? &variant->options[index] : NULL;
}

const orrery_option *any_option(size_t index) {
    return option_at(variant_at(index / MAX_OPTIONS), index % MAX_OPTIONS);
}

size_t option_tagged(const char *tag) {
    for (size_t game = 0; game < GAMES; game++) {
        const orrery_option *option;
        for (size_t i = 0; (option = option_at(variant_at(game), i)); i++)
            if (same_but_for_case(tag, option->tag))
                return game * MAX_OPTIONS + i;
    }
    return ALL_OPTIONS;
}

const orrery_option *orrery_variant_option(const char *variant, size_t index) {
    const Variant *found = find_variant(variant);
    return found ? option_at(found, index) : NULL;
}

const Variant *find_variant(const char *name) {
    // Digits count, so that "Chess960" is not taken for chess.
    char spelling[40];
    Text text = text_into(spelling, sizeof spelling);
    text_char(&text, ' ');
    for (; *name && text.length < sizeof spelling; name++) {
        char c = lower_case(*name);
        if (is_letter(c) || is_digit(c))
            text_char(&text, c);
    }
    text_char(&text, ' ');
    for (size_t game = 0; game < GAMES; game++)
        if (strstr(variant_at(game)->spellings, spelling))
            return variant_at(game);
    return NULL;
}
