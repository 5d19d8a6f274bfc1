// Characters of users' text.
#ifndef ORRERY_SERVER_HALL_UTF8_H
#define ORRERY_SERVER_HALL_UTF8_H

// Reads one character, and moves past it. A byte that starts none stands for U+FFFD.
unsigned utf8_next(const char **text);

#endif
