#include "server/hall/request.h"

#include "server/hall/guests.h"

#include <stdlib.h>
#include <string.h>

void request_reply_text(const Request *request, const char *text) {
    if (!request->has_ref) {
        guest_send(request->guest, text, false);
        return;
    }
    size_t size = strlen(text) + 32;
    char *with_ref = malloc(size);
    if (with_ref)
        snprintf(with_ref, size, "{\"ref\":%" JSON_INTEGER_FORMAT ",%s", request->ref, text + 1);
    guest_send(request->guest, with_ref, false);
    free(with_ref);
}

bool request_reply(const Request *request, json_t *reply) {
    char *text = reply ? json_dumps(reply, JSON_COMPACT) : NULL;
    if (text || !reply)
        request_reply_text(request, reply ? text : "{\"type\":\"ok\"}");
    free(text);
    json_decref(reply);
    return true;
}

bool request_refuse(const Request *request, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    json_t *message = json_vsprintf(format, arguments);
    va_end(arguments);
    request->hall->figures.refusals++;
    json_t *error = json_pack("{ss ss so}", "type", "error", "code", code, "message",
                              message ? message : json_string(code));
    if (error)
        request_reply(request, error);
    return false;
}

bool request_refuse_as_reported(const Request *request, const char *code) {
    char notes[1024] = "";
    size_t length = 0;
    const orrery_note *note;
    for (size_t i = 0; (note = orrery_report_note(request->hall->report, i)); i++)
        if (!note->warning && length + strlen(note->sentence) + 2 < sizeof notes)
            length += (size_t)snprintf(notes + length, sizeof notes - length, "%s%s", length ? "; " : "",
                                       note->sentence);
    return request_refuse(request, code, "%s", length ? notes : "the rules do not allow that");
}

bool request_fail(const Request *request) {
    return request_refuse(request, "storage",
                          "the server could not read or save that, so nothing has changed");
}

bool request_afford(const Request *request, int effort) {
    return guest_afford(request->guest, effort) ||
           request_refuse(request, "limit", "this connection asks for too much at once: wait a few seconds");
}

bool request_needs_seat(const Request *request) {
    if (!request->secret)
        return request_refuse(request, "malformed", "\"secret\" is missing");
    return request->seat != ORRERY_NOBODY ||
           request_refuse(request, "forbidden", "that secret holds no seat in this game");
}

const char *plain_string(const json_t *value) {
    const char *text = json_string_value(value);
    return text && strlen(text) == json_string_length(value) ? text : NULL;
}

static bool check_field(const Request *request, const json_t *value, const char *name, Need need, bool fits,
                        const char *kind) {
    if (!value || json_is_null(value))
        return need == OPTIONAL || request_refuse(request, "malformed", "\"%s\" is missing", name);
    return fits || request_refuse(request, "malformed", "\"%s\" must be %s", name, kind);
}

bool field_text(const Request *request, const json_t *object, const char *name, Need need, const char **out) {
    const json_t *value = json_object_get(object, name);
    const char *text = plain_string(value);
    if (text)
        *out = text;
    return check_field(request, value, name, need, text, "text");
}

bool field_number(const Request *request, const json_t *object, const char *name, Need need, int64_t *out) {
    const json_t *value = json_object_get(object, name);
    bool fits = json_is_integer(value) && json_integer_value(value) >= 0;
    if (fits)
        *out = json_integer_value(value);
    return check_field(request, value, name, need, fits, "a whole number, not below 0");
}

bool field_flag(const Request *request, const char *name, bool *out) {
    const json_t *value = json_object_get(request->body, name);
    if (json_is_boolean(value))
        *out = json_is_true(value);
    return check_field(request, value, name, OPTIONAL, json_is_boolean(value), "true or false");
}

bool field_object(const Request *request, const char *name, Need need, const json_t **out) {
    const json_t *value = json_object_get(request->body, name);
    if (json_is_object(value))
        *out = value;
    return check_field(request, value, name, need, json_is_object(value), "an object");
}

bool fields_are_among(const Request *request, const json_t *object, const char *const *names) {
    const char *key;
    const json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        const char *const *name = names;
        while (*name && strcmp(*name, key) != 0)
            name++;
        if (!*name && !json_is_null(value))
            return request_refuse(request, "malformed", "there is no field \"%.40s\" here", key);
    }
    return true;
}
