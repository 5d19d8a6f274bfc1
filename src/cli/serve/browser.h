#ifndef ORRERY_SERVE_BROWSER_H
#define ORRERY_SERVE_BROWSER_H

// Asks for the page to be shown, and does not wait. Where there is no browser, nothing happens.
void open_browser(const char *url);

#endif
