#include "preview_page.h"

#include <string.h>

static const char *entity_of(char character) {
    switch (character) {
    case '&':
        return "&amp;";
    case '<':
        return "&lt;";
    case '>':
        return "&gt;";
    case '"':
        return "&quot;";
    default:
        return NULL;
    }
}

// The $ in `markup` stands for the text, in an element or between double quotes.
static bool add_filled(Buffer *html, const char *markup, const char *text) {
    size_t before = strcspn(markup, "$");
    bool is_added = buffer_add(html, markup, before);
    for (; is_added && *text; text++) {
        const char *entity = entity_of(*text);
        is_added = entity ? buffer_add(html, entity, strlen(entity)) : buffer_add(html, text, 1);
    }
    return is_added && buffer_add(html, markup + before + 1, strlen(markup + before + 1));
}

Buffer preview_page_html(const PreviewPage *page) {
    const char *title = page->title.text, *description = page->description.text;
    // A line without its text is left out. A refresh without a delay takes this page's place in the history,
    // so Back does not return to it. An id is all that guards a private game, so search engines must list
    // none.
    const char *const lines[][2] = {
        {"<!doctype html>\n<html lang=\"en-GB\">\n<head>\n<meta charset=\"utf-8\">\n<title>$</title>\n",
         title},
        {"<meta name=\"viewport\" content=\"$\">\n", "width=device-width, initial-scale=1"},
        {"<meta name=\"color-scheme\" content=\"$\">\n", "light dark"},
        {"<meta name=\"robots\" content=\"$\">\n", "noindex"},
        {"<meta property=\"og:site_name\" content=\"$\">\n", "Orrery"},
        {"<meta property=\"og:type\" content=\"$\">\n", "website"},
        {"<meta property=\"og:title\" content=\"$\">\n", title},
        {"<meta property=\"og:description\" content=\"$\">\n", description},
        {"<meta property=\"og:image\" content=\"$\">\n", page->picture.text},
        {"<meta name=\"twitter:card\" content=\"$\">\n",
         *page->picture.text ? "summary_large_image" : "summary"},
        {"<meta http-equiv=\"refresh\" content=\"0; url=$\">\n</head>\n", page->destination.text},
        {"<body>\n<p><a href=\"$\">Open in Orrery</a></p>\n</body>\n</html>\n", page->destination.text},
    };
    Buffer html = {0};
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++)
        if (*lines[i][1] && !add_filled(&html, lines[i][0], lines[i][1])) {
            buffer_clear(&html);
            break;
        }
    return html;
}
