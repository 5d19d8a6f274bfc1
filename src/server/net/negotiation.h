// Reads the request headers that decide which bytes a client gets (RFC 9110, 12.5.3 and 13.1.2).
#ifndef ORRERY_SERVER_NET_NEGOTIATION_H
#define ORRERY_SERVER_NET_NEGOTIATION_H

#include "server/page.h"

const char *encoding_name(Encoding encoding);

// The form that the client likes best, and among equals the smallest. If it accepts none, the plain one.
Encoding choose_encoding(const PageFile *file, const char *accept_encoding);

bool etag_matches(const char *etag, const char *if_none_match);

#endif
