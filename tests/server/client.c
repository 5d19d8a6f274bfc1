#include "client.h"

#include "server/address.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

static Dialogue server;
static uint16_t server_port;

const char *start_server(const char *const *argv) {
    static const char greeting[] = "listening on http://127.0.0.1:";
    dialogue_open_with(&server, argv);
    assert_true(starts_with(hear(&server), greeting));
    const char *port = server.line + strlen(greeting);
    char *end = NULL;
    server_port = (uint16_t)strtoul(port, &end, 10);
    assert_string_equal(end, "");
    assert_int_not_equal(server_port, 0);
    return port;
}

int stop_server(int signal_number) {
    return dialogue_interrupt(&server, signal_number);
}

int set_up_server(void **state) {
    *state = (void *)start_server(ARGUMENTS("serve", "--port", "0"));
    return 0;
}

int tear_down_server(void **state) {
    (void)state;
    return stop_server(SIGTERM);
}

int connect_to_server(void) {
    Address address;
    assert_true(address_parse(&address, "127.0.0.1", server_port));
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(connection, &address.any, address_size(&address)), 0);
    return connection;
}

void send_text(int connection, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    int sent = vdprintf(connection, format, arguments);
    va_end(arguments);
    assert_true(sent > 0);
}

const char *header(const Response *response, const char *name) {
    static char value[sizeof response->head];
    value[0] = '\0';
    for (const char *line = response->head; (line = strchr(line, '\n'));) {
        line++;
        if (strncasecmp(line, name, strlen(name)) == 0 && starts_with(line + strlen(name), ": ")) {
            const char *start = line + strlen(name) + 2;
            snprintf(value, sizeof value, "%.*s", (int)strcspn(start, "\r"), start);
        }
    }
    return value;
}

const Response *receive(int connection, bool with_body) {
    static Response response;
    memset(response.head, 0, sizeof response.head);
    for (size_t length = 0; !strstr(response.head, "\r\n\r\n"); length++)
        if (length + 1 == sizeof response.head || read(connection, response.head + length, 1) != 1)
            fail_msg("the response broke off after '%s'", response.head);
    assert_true(starts_with(response.head, "HTTP/1."));
    response.status = (int)strtol(response.head + strlen("HTTP/1.1"), NULL, 10);
    response.size = with_body ? strtoul(header(&response, "Content-Length"), NULL, 10) : 0;
    assert_true(response.size < sizeof response.body);
    if (response.size > 0)
        assert_int_equal(recv(connection, response.body, response.size, MSG_WAITALL), response.size);
    response.body[response.size] = '\0';
    return &response;
}

const Response *get(const char *path, const char *headers) {
    int connection = connect_to_server();
    send_text(connection, "GET %s HTTP/1.1\r\nHost: localhost\r\n%s\r\n", path, headers);
    const Response *response = receive(connection, true);
    close(connection);
    return response;
}

const PageFile *built_file(const char *start, const char *end) {
    size_t index = 0;
    while (index < page_file_count && !(starts_with(page_files[index].path, start) &&
                                        strcmp(strrchr(page_files[index].path, '.'), end) == 0))
        index++;
    assert_true(index < page_file_count);
    return &page_files[index];
}
