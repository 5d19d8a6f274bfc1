#ifndef ORRERY_SERVE_QR_H
#define ORRERY_SERVE_QR_H

#include <stdbool.h>
#include <stdio.h>

// Draws a QR code of up to 100 bytes in UTF-8, two rows to a line. With `colour` it is black on white on any
// terminal; without, it is drawn for light text on a dark ground.
void print_qr_code(FILE *stream, const char *text, bool colour);

#endif
