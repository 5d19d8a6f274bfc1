// orrery serve: reads the flags, takes the port, and says where the page is. The server is in src/server/.
#include "command.h"
#include "serve/browser.h"
#include "serve/health_check.h"
#include "serve/hosting.h"
#include "serve/qr.h"
#include "serve/store_flags.h"
#include "server/net/listener.h"
#include "server/server.h"

#include <stdlib.h>
#include <unistd.h>

// A browser keeps its games by host and port, so the default has to be the same every time.
enum { DEFAULT_PORT = 8642 };

typedef struct {
    char *host;
    char *port;
    char *data;
    char *database;
    int open;
    HostingFlags hosting;
} ServeFlags;

typedef struct {
    Address address;
    bool open_browser;
} Venue;

static bool may_use_colour(void) {
    const char *no_colour = getenv("NO_COLOR");
    return isatty(STDERR_FILENO) && !(no_colour && *no_colour);
}

static void invite_the_network(const Address *listening) {
    uv_interface_address_t *interfaces = NULL;
    int count = 0;
    bool listed = uv_interface_addresses(&interfaces, &count) == 0;
    Address address;
    if (network_address(&address, listening, interfaces, listed ? count : 0)) {
        Url url = address_url(&address);
        fprintf(stderr, "On a phone or another computer on this network, open %s or scan this:\n\n",
                url.text);
        print_qr_code(stderr, url.text, may_use_colour());
        fputc('\n', stderr);
    } else {
        complain("this computer is on no network, so only it can reach the page");
    }
    if (listed)
        uv_free_interface_addresses(interfaces, count);
}

static bool announce(void *context) {
    const Venue *venue = context;
    printf("listening on %s\n", address_url(&venue->address).text);
    if (fflush(stdout) != 0)
        return false;
    if (!address_is_loopback(&venue->address))
        invite_the_network(&venue->address);
    Address local = local_address(&venue->address);
    Url url = address_url(&local);
    if (venue->open_browser || isatty(STDERR_FILENO))
        fprintf(stderr, "Play at %s in your browser. Ctrl-C stops the server.\n", url.text);
    if (venue->open_browser)
        open_browser(url.text);
    return true;
}

static int explain_taken_port(const Venue *venue) {
    Address local = local_address(&venue->address);
    if (!orrery_answers_at(&local)) {
        complain("port %u is taken by another program; choose another with --port (or make play PORT=N)",
                 address_port(&local));
        return EXIT_BAD_INPUT;
    }
    Url url = address_url(&local);
    complain("Orrery is already running: play at %s", url.text);
    complain("to serve a new build or another network, first stop that one (Ctrl-C in its terminal)");
    // Whoever only wanted to play has what they came for. The running server may not reach the network.
    if (!venue->open_browser || !address_is_loopback(&venue->address))
        return EXIT_BAD_INPUT;
    open_browser(url.text);
    return EXIT_DONE;
}

// The port is tried before the folder, so that a second `make play` is pointed to the first.
static int serve_at(Venue *venue, const Settings *settings) {
    int socket = listen_on(&venue->address);
    if (socket == UV_EADDRINUSE)
        return explain_taken_port(venue);
    if (socket < 0) {
        complain("cannot listen on %s: %s", address_url(&venue->address).text, uv_strerror(socket));
        return EXIT_BAD_INPUT;
    }
    char error[ERROR_SIZE];
    if (server_run(socket, settings, announce, venue, error))
        return EXIT_DONE;
    complain("%s", error);
    return EXIT_BAD_INPUT;
}

static int serve(const ServeFlags *flags, Settings *settings) {
    uint64_t port = DEFAULT_PORT;
    if (flags->port && !parse_number(&port, "--port", flags->port, 0, UINT16_MAX))
        return EXIT_BAD_USAGE;
    Venue venue = {.open_browser = flags->open};
    if (!address_parse(&venue.address, flags->host ? flags->host : "localhost", (uint16_t)port)) {
        complain("--host takes an IP address, such as 127.0.0.1, or 0.0.0.0 for every network, not '%s'",
                 flags->host);
        return EXIT_BAD_USAGE;
    }
    settings->log_level = flags->open || isatty(STDERR_FILENO) ? LOG_FAILURES : LOG_ALL;
    if (!read_hosting_flags(settings, &flags->hosting))
        return EXIT_BAD_USAGE;
    StorePlace *place = &settings->protocol.games.place;
    int status = read_store_place(place, flags->data, flags->database);
    if (status == EXIT_DONE)
        status = serve_at(&venue, settings);
    free((char *)place->folder);
    return status;
}

static int run_serve(int argc, const char **argv) {
    enum { OWN_OPTION_COUNT = 5 };
    ServeFlags flags = {0};
    // The last stays zero, and so ends the table.
    struct poptOption options[OWN_OPTION_COUNT + HOSTING_OPTION_COUNT + 1] = {
        {"port", 0, POPT_ARG_STRING, &flags.port, 0, "the port (default 8642); 0 picks a free one", "N"},
        {"host", 0, POPT_ARG_STRING, &flags.host, 0,
         "where to listen (default 127.0.0.1); 0.0.0.0 for every network", "ADDRESS"},
        {"data", 0, POPT_ARG_STRING, &flags.data, 0, DATA_FLAG_HELP, "DIR"},
        {"database", 0, POPT_ARG_STRING, &flags.database, 0, DATABASE_FLAG_HELP, "URL"},
        {"open", 0, POPT_ARG_NONE, &flags.open, 0, "show the page in your browser", NULL},
    };
    hosting_options(options + OWN_OPTION_COUNT, &flags.hosting);
    Settings settings = {0};
    int status = EXIT_DONE;
    if (parse_flags(&status, &serve_command, argc, argv, options, NULL))
        status = serve(&flags, &settings);
    free(settings.proxies.networks);
    return status;
}

const Command serve_command = {
    .name = "serve",
    .summary = "serve the globe and the tower to browsers, and host online games",
    .examples = "  orrery serve --open\n"
                "  orrery serve --host 0.0.0.0 --port 8000\n"
                "  orrery serve --data /var/lib/orrery --trust-proxy 127.0.0.1\n"
                "  orrery serve --database postgresql://orrery@db.example.org/orrery\n",
    .run = run_serve,
};
