// orrery admin: what the host does about members, even while the server runs.
#include "command.h"
#include "serve/store_flags.h"
#include "server/games/clock.h"
#include "server/games/replica.h"
#include "server/players/moderation.h"
#include "server/players/names.h"
#include "server/site/consequences.h"
#include "server/store/maintenance.h"
#include "server/store/tables/chat.h"
#include "server/store/tables/site.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { ROWS_A_PAGE = 1000 };

typedef struct Admin Admin;

typedef struct {
    const char *name;
    void (*list)(Transaction *transaction);
    bool (*change)(Admin *admin, Transaction *transaction, Member *member);
    void (*set)(Transaction *transaction, Member *member, bool value); // or this
    bool value;
} AdminAction;

struct Admin {
    TransactionJob job; // first, so that it leads back here
    const AdminAction *action;
    char *name, *new_name;
    PasswordWork password;
    Error error;
};

static void print_time(int64_t unix_ms) {
    char text[32] = "";
    struct tm parts;
    if (gmtime_r(&(time_t){unix_ms / 1000}, &parts))
        strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    fputs(text, stdout);
}

static const char *kind_word(PersonKind kind) {
    return kind == PERSON_GUEST ? "guest" : kind == PERSON_BOT ? "bot" : "member";
}

// Users' text was stored without tabs or other control characters, so it cannot add a column or steer a
// terminal.
static void list_members(Transaction *transaction) {
    puts("name\taccount\tjoined\tmuted\tbanned\towner");
    const char *after = "";
    for (int count = ROWS_A_PAGE; count == ROWS_A_PAGE;) {
        const Member *members = members_after(transaction, after, ROWS_A_PAGE, &count);
        for (const Member *member = members; member < members + count; after = member++->name_key) {
            const Member *owner = *member->owner ? member_with_id(transaction, member->owner) : NULL;
            printf("%s\t%s\t", member->name, kind_word(member->kind));
            print_time(member->created);
            printf("\t%s\t%s\t%s\n", member->is_muted ? "yes" : "no", member->is_banned ? "yes" : "no",
                   owner ? owner->name : "");
        }
    }
}

static void list_reports(Transaction *transaction) {
    puts("time\tabout\taccount\tby\treason\tsaid\troom");
    int64_t after = 0;
    for (int count = ROWS_A_PAGE; count == ROWS_A_PAGE;) {
        const Report *reports = reports_after(transaction, after, ROWS_A_PAGE, &count);
        for (const Report *report = reports; report < reports + count; after = report++->id) {
            // They may have been renamed since.
            const Member *member = member_with_id(transaction, report->accused);
            print_time(report->time);
            printf("\t%s\t%s\t%s\t%s\t%s\t%s\n", member ? member->name : report->name,
                   kind_word(report->kind), report->reporter_name, report->reason, report->quotation,
                   report->room);
        }
    }
}

static bool rename_member(Admin *admin, Transaction *transaction, Member *member) {
    return member_rename(transaction, member, admin->new_name, &admin->error);
}

static bool reset_password(Admin *admin, Transaction *transaction, Member *member) {
    return member_set_password(transaction, member, &admin->password, &admin->error);
}

static const AdminAction actions[] = {
    {"members", .list = list_members},
    {"reports", .list = list_reports},
    {"mute", .set = member_set_muted, .value = true},
    {"unmute", .set = member_set_muted},
    {"ban", .set = member_set_banned, .value = true},
    {"unban", .set = member_set_banned},
    {"rename", .change = rename_member},
    {"reset-password", .change = reset_password},
};

static bool work(TransactionJob *job) {
    Admin *admin = (Admin *)job;
    const AdminAction *action = admin->action;
    Transaction *transaction = &job->transaction;
    if (action->list) {
        action->list(transaction);
        return true;
    }
    Member *member = member_named(transaction, admin->name, &admin->error);
    SiteRow *site = site_row(transaction);
    if (!member || !site || (action->change && !action->change(admin, transaction, member)))
        return false;
    if (action->set)
        action->set(transaction, member, action->value);
    site->outside_changes++;
    site_row_save(transaction, site);
    return true;
}

static bool choose_action(Admin *admin, const char *name) {
    for (size_t i = 0; i < sizeof actions / sizeof *actions; i++)
        if (strcmp(actions[i].name, name) == 0)
            admin->action = &actions[i];
    if (!admin->action)
        complain("there is no action '%s'; `orrery admin --help` lists them", quotable(name));
    else if (!admin->action->list != (admin->name != NULL))
        complain(admin->name ? "`orrery admin %s` takes no --name"
                             : "`orrery admin %s` needs the member's --name",
                 name);
    else if ((admin->action->change == rename_member) != (admin->new_name != NULL))
        complain("--to gives the new name to `orrery admin rename`, and to nothing else");
    else
        return true;
    return false;
}

static int administer(Admin *admin, StorePlace place) {
    // No server's flags are known here, so the games that a ban ends are not sent to a webhook.
    GamesSettings games = {0};
    SiteSettings settings = {.games = &games};
    Rulesets *rulesets = allocated(calloc(1, sizeof *rulesets));
    admin->job = (TransactionJob){.lane = admin->action->list ? LANE_READ : LANE_WRITE,
                                  .transaction = {.now = unix_ms(),
                                                  .settings = &settings,
                                                  .rulesets = rulesets,
                                                  .after_save = follow_save},
                                  .work = work};
    bool has_password = admin->action->change == reset_password && sodium_init() >= 0;
    Token password = has_password ? recovery_code_new() : (Token){""};
    admin->password.replacement = has_password ? password.text : NULL;
    char error[ERROR_SIZE] = "";
    bool is_done = passwords_work(&admin->password, &admin->error) &&
                   store_transact_once(place, &admin->job, error) && admin->job.outcome == COMMIT_DONE;
    if (!is_done)
        complain("%s", *error ? error : admin->error.message);
    else if (has_password)
        puts(password.text);
    transaction_clear(&admin->job.transaction);
    rulesets_free(rulesets);
    free(rulesets);
    return is_done ? EXIT_DONE : EXIT_BAD_INPUT;
}

static int run_admin(int argc, const char **argv) {
    Admin admin = {0};
    char *data = NULL, *database = NULL, *action = NULL;
    struct poptOption options[] = {
        {"name", 0, POPT_ARG_STRING, &admin.name, 0, "the member or bot", "NAME"},
        {"to", 0, POPT_ARG_STRING, &admin.new_name, 0, "the new name, for rename", "NAME"},
        {"data", 0, POPT_ARG_STRING, &data, 0, DATA_FLAG_HELP, "DIR"},
        {"database", 0, POPT_ARG_STRING, &database, 0, DATABASE_FLAG_HELP, "URL"},
        POPT_TABLEEND,
    };
    int status = EXIT_DONE;
    if (!parse_operands(&status, &admin_command, argc, argv, options, NULL, &action))
        return status;
    if (!choose_action(&admin, action))
        return EXIT_BAD_USAGE;
    StorePlace place;
    status = read_store_place(&place, data, database);
    if (status == EXIT_DONE)
        status = administer(&admin, place);
    free((char *)place.folder);
    return status;
}

const Command admin_command = {
    .name = "admin",
    .summary = "look after a server's members and read reports, even while it runs",
    .examples = "  orrery admin members --data /var/lib/orrery\n"
                "  orrery admin reports --database postgresql:///orrery\n"
                "  orrery admin ban --name Troll\n"
                "  orrery admin rename --name Troll --to Player7\n"
                "  orrery admin reset-password --name Ana\n",
    .operands = "members|reports|mute|unmute|ban|unban|rename|reset-password",
    .operand_count = 1,
    .run = run_admin,
};
