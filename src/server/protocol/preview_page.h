// The HTML of a link's preview, with its Open Graph tags.
#ifndef ORRERY_SERVER_PROTOCOL_PREVIEW_PAGE_H
#define ORRERY_SERVER_PROTOCOL_PREVIEW_PAGE_H

#include "server/buffer.h"
#include "server/games/wording.h"

// Any of it may be users' text.
typedef struct {
    Words title, description;
    Words picture;     // an absolute URL, or empty
    Words destination; // where a browser goes on to
} PreviewPage;

// Empty if memory has run out.
Buffer preview_page_html(const PreviewPage *page);

#endif
