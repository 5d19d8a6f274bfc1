// The progress line on stderr. A terminal has one that is redrawn; anything else gets whole lines.
#ifndef ORRERY_SUPPORT_PROGRESS_H
#define ORRERY_SUPPORT_PROGRESS_H

void show_progress(const char *text);

// Makes way for a message.
void erase_progress(void);

#endif
