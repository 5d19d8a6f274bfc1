#include "negotiation.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum { FULL_WEIGHT = 1000 };

const char *encoding_name(Encoding encoding) {
    static const char *const names[ENCODING_COUNT] = {"identity", "gzip", "br"};
    return names[encoding];
}

static const char *first_item(const char *list) {
    return list + strspn(list, ", \t");
}

static const char *next_item(const char *item) {
    return first_item(item + strcspn(item, ","));
}

static size_t name_length(const char *item) {
    return strcspn(item, ",; \t");
}

static bool is_named(const char *item, const char *name) {
    return name_length(item) == strlen(name) && strncasecmp(item, name, strlen(name)) == 0;
}

// In thousandths, from an item such as "gzip;q=0.5".
static int weight_of(const char *item) {
    const char *weight = item + name_length(item);
    weight += strspn(weight, "; \t");
    if (strncasecmp(weight, "q=0", 3) != 0)
        return FULL_WEIGHT;
    if (weight[3] != '.')
        return 0;
    int thousandths = 0;
    const char *digit = weight + 4;
    for (int place = FULL_WEIGHT / 10; place > 0 && isdigit((unsigned char)*digit); place /= 10, digit++)
        thousandths += place * (*digit - '0');
    return thousandths;
}

static int weight_for(Encoding encoding, const char *accept_encoding) {
    int unnamed = 0;
    for (const char *item = first_item(accept_encoding); *item; item = next_item(item)) {
        if (is_named(item, encoding_name(encoding)))
            return weight_of(item);
        if (is_named(item, "*"))
            unnamed = weight_of(item);
    }
    return unnamed;
}

Encoding choose_encoding(const PageFile *file, const char *accept_encoding) {
    Encoding best = ENCODING_IDENTITY;
    int best_weight = weight_for(best, accept_encoding);
    for (Encoding encoding = ENCODING_GZIP; encoding < ENCODING_COUNT; encoding++) {
        int weight = weight_for(encoding, accept_encoding);
        if (file->forms[encoding].bytes && weight > 0 && weight >= best_weight) {
            best = encoding;
            best_weight = weight;
        }
    }
    return best;
}

bool etag_matches(const char *etag, const char *if_none_match) {
    for (const char *item = first_item(if_none_match); *item; item = next_item(item)) {
        // A proxy may have weakened the tag, and this comparison is the weak one.
        const char *tag = strncmp(item, "W/", 2) == 0 ? item + 2 : item;
        if (is_named(item, "*") || strncmp(tag, etag, strlen(etag)) == 0)
            return true;
    }
    return false;
}
