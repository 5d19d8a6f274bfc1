// The page that the build embeds is whole, and arrives whole.
#include "client.h"

#include <brotli/decode.h>
#include <orrery/rules.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

static unsigned char unpacked[sizeof(Response)];

static size_t gunzip(const Response *response) {
    enum { GZIP_WRAPPER = 16 };
    z_stream stream = {.next_in = (unsigned char *)response->body,
                       .avail_in = (unsigned)response->size,
                       .next_out = unpacked,
                       .avail_out = sizeof unpacked};
    assert_int_equal(inflateInit2(&stream, MAX_WBITS + GZIP_WRAPPER), Z_OK);
    assert_int_equal(inflate(&stream, Z_FINISH), Z_STREAM_END);
    inflateEnd(&stream);
    return stream.total_out;
}

static size_t unbrotli(const Response *response) {
    size_t size = sizeof unpacked;
    assert_int_equal(
        BrotliDecoderDecompress(response->size, (const uint8_t *)response->body, &size, unpacked),
        BROTLI_DECODER_RESULT_SUCCESS);
    return size;
}

static void assert_is_file(const void *bytes, size_t size, const PageFile *file) {
    assert_int_equal(size, file->forms[ENCODING_IDENTITY].size);
    assert_memory_equal(bytes, file->forms[ENCODING_IDENTITY].bytes, size);
}

static void every_encoding_unpacks_to_the_same_file(void **state) {
    (void)state;
    const PageFile *files[] = {built_file("/index", ".html"), built_file("/worker-", ".js"),
                               built_file("/rules-", ".wasm")};
    for (size_t index = 0; index < sizeof files / sizeof files[0]; index++) {
        const PageFile *file = files[index];
        const Response *plain = get(file->path, "");
        assert_is_file(plain->body, plain->size, file);
        assert_is_file(unpacked, gunzip(get(file->path, "Accept-Encoding: gzip\r\n")), file);
        assert_is_file(unpacked, unbrotli(get(file->path, "Accept-Encoding: br\r\n")), file);
    }
}

static void the_index_links_its_files_relatively_and_they_are_cached_for_good(void **state) {
    (void)state;
    static const char *const linked[][3] = {{"/start-", ".js", "text/javascript"},
                                            {"/start-", ".css", "text/css"},
                                            {"/icon-", ".svg", "image/svg+xml"},
                                            {"/rules-", ".wasm", "application/wasm"}};
    for (size_t index = 0; index < sizeof linked / sizeof *linked; index++) {
        const char *path = built_file(linked[index][0], linked[index][1])->path;
        char link[64];
        snprintf(link, sizeof link, "=\"%s\"", path + 1);
        assert_contains(get("/", "")->body, link);
        const Response *response = get(path, "");
        assert_true(starts_with(header(response, "Content-Type"), linked[index][2]));
        assert_contains(header(response, "Cache-Control"), "immutable");
    }
}

static void the_worker_names_the_engine(void **state) {
    (void)state;
    assert_contains(get(built_file("/worker-", ".js")->path, "")->body,
                    built_file("/engine-", ".wasm")->path + 1);
}

static void the_index_carries_the_policy_for_static_hosts(void **state) {
    (void)state;
    const char *html = get("/", "")->body;
    assert_contains(html, "http-equiv=\"Content-Security-Policy\" content=\"default-src 'none';");
    assert_int_equal(count_of(html, "frame-ancestors"), 0);
}

static void the_index_tells_the_page_that_it_has_a_server(void **state) {
    (void)state;
    assert_contains(get("/", "")->body, "<meta name=\"orrery-server\" content=\"1\">");
}

static bool may_be_framed(const Response *response) {
    const char *policy = header(response, "Content-Security-Policy");
    assert_contains(policy, "default-src 'none';");
    return count_of(policy, "frame-ancestors") == 0 && !*header(response, "X-Frame-Options");
}

static void only_the_embed_may_be_framed(void **state) {
    (void)state;
    for (size_t index = 0; index < page_file_count; index++) {
        const char *path = page_files[index].path;
        assert_int_equal(may_be_framed(get(path, "Accept-Encoding: br\r\n")),
                         strcmp(path, "/embed.html") == 0);
    }
    static const char *const others[] = {"/", "/?/embed.html", "/embed.html/", "/embed.html/../index.html"};
    for (size_t index = 0; index < sizeof others / sizeof *others; index++)
        assert_false(may_be_framed(get(others[index], "")));

    // A browser replaces the headers of its copy with these.
    const Response *unchanged = get("/embed.html", "If-None-Match: *\r\n");
    assert_int_equal(unchanged->status, 304);
    assert_true(may_be_framed(unchanged));
}

static void other_origins_may_read_only_the_embed_and_hashed_files(void **state) {
    (void)state;
    const char *open[] = {"/embed.html", built_file("/start-", ".js")->path};
    for (size_t index = 0; index < sizeof open / sizeof *open; index++) {
        const Response *response = get(open[index], "Origin: null\r\n");
        assert_string_equal(header(response, "Cross-Origin-Resource-Policy"), "cross-origin");
        assert_string_equal(header(response, "Access-Control-Allow-Origin"), "*");
    }
    static const char *const closed[] = {"/", "/service-worker.js", "/healthz", "/api/v1/games/none"};
    for (size_t index = 0; index < sizeof closed / sizeof *closed; index++) {
        const Response *response = get(closed[index], "Origin: null\r\n");
        assert_string_equal(header(response, "Cross-Origin-Resource-Policy"), "same-origin");
        assert_string_equal(header(response, "Access-Control-Allow-Origin"), "");
    }
}

static void what_is_bundled_is_credited(void **state) {
    (void)state;
    const char *text = get("/licences.txt", "")->body;
    assert_contains(text, "\npreact ");
    assert_contains(text, "\nwasi-libc\n");
    assert_int_equal(count_of(text, "\nesbuild "), 0);
}

// `make pictures` draws one for a new game.
static void every_game_has_a_picture_for_links_which_alone_other_sites_may_show(void **state) {
    (void)state;
    for (size_t index = 0; orrery_variant_name(index); index++) {
        char path[64];
        snprintf(path, sizeof path, PREVIEW_PICTURES "%s.jpg", orrery_variant_name(index));
        const Response *response = get(path, "");
        assert_string_equal(header(response, "Content-Type"), "image/jpeg");
        assert_string_equal(header(response, "Cross-Origin-Resource-Policy"), "cross-origin");
    }
    assert_string_equal(header(get("/watch/none", ""), "Cross-Origin-Resource-Policy"), "same-origin");
    assert_int_equal(count_of(get("/service-worker.js", "")->body, ".jpg"), 0);
}

static void a_preview_is_for_our_own_names_only(void **state) {
    (void)state;
    int connection = connect_to_server();
    send_text(connection, "GET /watch/none HTTP/1.1\r\nHost: elsewhere.example\r\n\r\n");
    assert_int_equal(receive(connection, true)->status, 403);
    close(connection);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SERVER_TEST(every_encoding_unpacks_to_the_same_file),
        SERVER_TEST(the_index_links_its_files_relatively_and_they_are_cached_for_good),
        SERVER_TEST(the_worker_names_the_engine),
        SERVER_TEST(the_index_carries_the_policy_for_static_hosts),
        SERVER_TEST(the_index_tells_the_page_that_it_has_a_server),
        SERVER_TEST(only_the_embed_may_be_framed),
        SERVER_TEST(other_origins_may_read_only_the_embed_and_hashed_files),
        SERVER_TEST(what_is_bundled_is_credited),
        SERVER_TEST(every_game_has_a_picture_for_links_which_alone_other_sites_may_show),
        SERVER_TEST(a_preview_is_for_our_own_names_only),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
