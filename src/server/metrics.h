// The server's figures, in Prometheus's text format.
#ifndef ORRERY_SERVER_METRICS_H
#define ORRERY_SERVER_METRICS_H

#include "net/service.h"

#define METRICS_TYPE "text/plain; version=0.0.4; charset=utf-8"

// The caller frees it. NULL if memory has run out.
char *metrics_text(const Service *service);

#endif
