// The address and the QR code that the home network is given. The interfaces are made up; no socket is
// opened.
#include "cli/process.h"
#include "cli/serve/qr.h"
#include "server/net/address.h"

#include <qrcodegen.h>
#include <stdlib.h>
#include <string.h>

static Address at(const char *host) {
    Address address;
    assert_true(address_parse(&address, host, 8642));
    return address;
}

static uv_interface_address_t interface(const char *name, const char *host) {
    Address address = at(host);
    uv_interface_address_t made = {.name = (char *)name, .is_internal = address_is_loopback(&address)};
    memcpy(&made.address, &address, address_size(&address));
    return made;
}

static void assert_url(Address address, const char *expected) {
    Url url = address_url(&address);
    assert_string_equal(url.text, expected);
}

static void the_likeliest_interface_is_chosen(void **state) {
    (void)state;
    const uv_interface_address_t interfaces[] = {
        interface("lo", "127.0.0.1"),         interface("eth0", "2001:db8::1"),
        interface("virbr0", "192.168.122.1"), interface("eth1", "203.0.113.5"),
        interface("eth2", "172.20.0.7"),      interface("wlan0", "192.168.1.23"),
        interface("docker0", "172.17.0.1")};
    Address everywhere = at("0.0.0.0"), found;
    assert_false(network_address(&found, &everywhere, interfaces, 2));
    static const char *const expected[] = {"http://192.168.122.1:8642", "http://203.0.113.5:8642",
                                           "http://172.20.0.7:8642", "http://192.168.1.23:8642",
                                           "http://192.168.1.23:8642"};
    for (int index = 0; index < (int)(sizeof expected / sizeof *expected); index++) {
        assert_true(network_address(&found, &everywhere, interfaces, 3 + index));
        assert_url(found, expected[index]);
    }
}

static void a_named_host_is_its_own_address(void **state) {
    (void)state;
    const uv_interface_address_t other = interface("wlan0", "192.168.1.23");
    Address named = at("2001:db8::1"), loopback = at("::1"), everywhere = at("::"), found;
    assert_true(network_address(&found, &named, &other, 1));
    assert_url(found, "http://[2001:db8::1]:8642");
    assert_false(network_address(&found, &loopback, &other, 1));
    assert_url(local_address(&named), "http://[2001:db8::1]:8642");
    assert_url(local_address(&everywhere), "http://127.0.0.1:8642");
}

static void the_drawing_reads_back_as_the_code_inside_a_light_border(void **state) {
    (void)state;
    static const char url[] = "http://192.168.1.23:8642";
    uint8_t code[qrcodegen_BUFFER_LEN_MAX], scratch[sizeof code];
    assert_true(
        qrcodegen_encodeText(url, scratch, code, qrcodegen_Ecc_LOW, 1, 40, qrcodegen_Mask_AUTO, true));
    char *drawing = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&drawing, &size);
    print_qr_code(stream, url, false);
    fclose(stream);

    const char *next = drawing;
    for (int y = -4; y < qrcodegen_getSize(code) + 4; y += 2) {
        for (int x = -4; x < qrcodegen_getSize(code) + 4; x++) {
            bool both_lit = starts_with(next, "█");
            assert_int_equal(both_lit || starts_with(next, "▀"), !qrcodegen_getModule(code, x, y));
            assert_int_equal(both_lit || starts_with(next, "▄"), !qrcodegen_getModule(code, x, y + 1));
            next += *next == ' ' ? 1 : strlen("█");
        }
        assert_int_equal(*next++, '\n');
    }
    assert_string_equal(next, "");
    free(drawing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_likeliest_interface_is_chosen),
        cmocka_unit_test(a_named_host_is_its_own_address),
        cmocka_unit_test(the_drawing_reads_back_as_the_code_inside_a_light_border),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
