#include "variant_options.h"

#include <ctype.h>
#include <string.h>

const char *variant_with_option(const char *name) {
    const char *variant;
    const orrery_option *option;
    for (size_t game = 0; (variant = orrery_variant_name(game)); game++)
        for (size_t i = 0; (option = orrery_variant_option(variant, i)); i++)
            if (strcmp(option->name, name) == 0)
                return variant;
    return NULL;
}

const orrery_option *declared_option(size_t index) {
    const char *variant;
    const orrery_option *option;
    for (size_t game = 0; (variant = orrery_variant_name(game)); game++)
        for (size_t i = 0; (option = orrery_variant_option(variant, i)); i++)
            if (strcmp(variant_with_option(option->name), variant) == 0 && index-- == 0)
                return option;
    return NULL;
}

Name option_flag(const char *name) {
    Name flag = {""};
    for (size_t length = 0; *name && length + 2 < sizeof flag.text; name++) {
        if (isupper((unsigned char)*name))
            flag.text[length++] = '-';
        flag.text[length++] = (char)tolower((unsigned char)*name);
    }
    return flag;
}
