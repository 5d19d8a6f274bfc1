// The health check, by which a second `orrery serve` also knows the first.
#ifndef ORRERY_SERVER_HEALTH_H
#define ORRERY_SERVER_HEALTH_H

#define HEALTH_PATH "/healthz"

// How the answer starts, in health and in sickness.
#define HEALTH_TEXT "orrery is running"

#endif
