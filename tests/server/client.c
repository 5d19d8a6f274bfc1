#include "client.h"

#include "server/net/address.h"

#include <fcntl.h>
#include <ftw.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>
#include <uv.h>

// Only so that a test which would hang fails by name.
enum { PATIENCE_S = 60 };

static Dialogue server;
static uint16_t server_port;
static char folder[64];
static FILE *log_file;

const char *data_folder(void) {
    if (!*folder) {
        snprintf(folder, sizeof folder, "/tmp/orrery-data-XXXXXX");
        assert_non_null(mkdtemp(folder));
    }
    return folder;
}

const char *start_server_logging_to(int log, const char *const *argv) {
    static const char greeting[] = "listening on http://127.0.0.1:";
    int own_log = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0);
    dup2(log, STDERR_FILENO);
    dialogue_open_with(&server, argv);
    dup2(own_log, STDERR_FILENO);
    close(own_log);
    assert_true(starts_with(hear(&server), greeting));
    const char *port = server.line + strlen(greeting);
    char *end = NULL;
    server_port = (uint16_t)strtoul(port, &end, 10);
    assert_string_equal(end, "");
    assert_int_not_equal(server_port, 0);
    return port;
}

const char *start_server(const char *const *argv) {
    if (log_file)
        fclose(log_file);
    log_file = tmpfile();
    assert_non_null(log_file);
    return start_server_logging_to(fileno(log_file), argv);
}

const char *server_log(void) {
    static char text[1 << 16];
    ssize_t size = log_file ? pread(fileno(log_file), text, sizeof text - 1, 0) : 0;
    text[size > 0 ? size : 0] = '\0';
    return text;
}

int stop_server(int signal_number) {
    int status = dialogue_interrupt(&server, signal_number);
    server.pid = 0;
    if (status != 0)
        fputs(server_log(), stderr);
    return status;
}

const char *final_server_log(void) {
    assert_int_equal(stop_server(SIGTERM), 0);
    return server_log();
}

int set_up_server(void **state) {
    *state = (void *)SERVE_WITH("--host", "127.0.0.1");
    return 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

int tear_down_server(void **state) {
    (void)state;
    int status = server.pid ? stop_server(SIGTERM) : 0;
    if (*folder && nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0)
        status = -1;
    *folder = '\0';
    site_leave();
    return status;
}

int connect_to_server(void) {
    Address address;
    assert_true(address_parse(&address, "127.0.0.1", server_port));
    int connection = socket(AF_INET, SOCK_STREAM, 0);
    fcntl(connection, F_SETFD, FD_CLOEXEC);
    const struct timeval patience = {.tv_sec = PATIENCE_S};
    assert_int_equal(setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience), 0);
    assert_int_equal(setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int)), 0);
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

void pause_or_give_up(int tries, const char *condition) {
    enum { PAUSE_MS = 20 };
    if (tries >= PATIENCE_S * 1000 / PAUSE_MS)
        fail_msg("gave up waiting for %s", condition);
    uv_sleep(PAUSE_MS);
}

const PageFile *built_file(const char *start, const char *end) {
    size_t index = 0;
    while (index < page_file_count && !(starts_with(page_files[index].path, start) &&
                                        strcmp(strrchr(page_files[index].path, '.'), end) == 0))
        index++;
    assert_true(index < page_file_count);
    return &page_files[index];
}
