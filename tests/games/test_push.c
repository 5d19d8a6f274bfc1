// Web Push's allow-list and cryptography. Nothing here sends anything.
#include "support.h"

#include "server/alerts/push_services.h"
#include "server/alerts/web_push.h"

#include <sodium.h>

// RFC 8291, section 5 and appendix A.
#define BROWSER_KEY "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"
#define AUTH "BTBZMqHH6r4Tts7J_aSIgg"

static size_t decode(unsigned char *out, size_t room, const char *encoded) {
    size_t size = 0;
    assert_int_equal(sodium_base642bin(out, room, encoded, strlen(encoded), NULL, &size, NULL,
                                       sodium_base64_VARIANT_URLSAFE_NO_PADDING),
                     0);
    return size;
}

static void a_message_is_encrypted_as_in_the_rfcs_example(void **state) {
    (void)state;
    PrivateKey key;
    unsigned char salt[PUSH_SALT_SIZE], body[MOST_PUSH_BODY], expected[MOST_PUSH_BODY];
    decode(key.bytes, sizeof key.bytes, "yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw");
    decode(salt, sizeof salt, "DGv6ra1nlYgDCS1FRnbzlw");
    size_t size =
        decode(expected, sizeof expected,
               "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_"
               "c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6"
               "PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
    assert_int_equal(
        push_encrypt(body, "When I grow up, I want to be a watermelon", BROWSER_KEY, AUTH, &key, salt), size);
    assert_memory_equal(body, expected, size);
    char longest[MOST_PUSH_TEXT + 2] = {0};
    memset(longest, 'a', MOST_PUSH_TEXT + 1);
    assert_int_equal(push_encrypt(body, longest, BROWSER_KEY, AUTH, &key, salt), 0);
    assert_int_equal(push_encrypt(body, longest + 1, BROWSER_KEY, AUTH, &key, salt), MOST_PUSH_BODY);
}

static void a_browsers_key_must_be_on_the_curve(void **state) {
    (void)state;
    char off_curve[] = BROWSER_KEY;
    off_curve[50] = 'B';
    assert_true(push_keys_are_sound(BROWSER_KEY, AUTH));
    assert_true(push_keys_are_sound(BROWSER_KEY "=", AUTH "=="));
    assert_false(push_keys_are_sound(off_curve, AUTH));
    assert_false(push_keys_are_sound(AUTH, AUTH));
    assert_false(push_keys_are_sound(BROWSER_KEY, "AAAA"));
    assert_false(push_keys_are_sound("", ""));
}

static void only_the_listed_services_are_allowed(void **state) {
    (void)state;
    static const char *const allowed[] = {
        "https://fcm.googleapis.com/fcm/send/a:b", "https://FCM.googleapis.com:443/a",
        "https://updates.push.services.mozilla.com/wpush/v2/a",
        "https://wns2-par02p.notify.windows.com/w/?token=a%2b", "https://web.push.apple.com/a"};
    static const char *const refused[] = {"http://fcm.googleapis.com/a",
                                          "https://fcm.googleapis.com:8443/a",
                                          "https://fcm.googleapis.com.example.test/a",
                                          "https://fcm.googleapis.com@example.test/",
                                          "https://user@fcm.googleapis.com/",
                                          "https://example.test/fcm.googleapis.com",
                                          "https://example.test?.push.apple.com",
                                          "https://example.test#.push.apple.com",
                                          "https://example.test\\.push.apple.com",
                                          "https://notpush.apple.com/",
                                          "https://push.apple.com/",
                                          "https://xfcm.googleapis.com/",
                                          "fcm.googleapis.com/a",
                                          "ftp://fcm.googleapis.com/",
                                          "https://fcm.googleapis.com/a\r\nHost: b",
                                          "https://127.0.0.1/",
                                          "https://[::1]/",
                                          ""};
    for (size_t i = 0; i < COUNT(allowed); i++) {
        assert_true(push_service_is_allowed(allowed[i], usual_push_services));
        assert_false(push_service_is_allowed(allowed[i], NULL));
    }
    for (size_t i = 0; i < COUNT(refused); i++)
        if (push_service_is_allowed(refused[i], usual_push_services))
            fail_msg("%s", refused[i]);
    for (const char *const *service = usual_push_services; *service; service++)
        assert_true(push_service_is_well_formed(*service));
    static const char *const malformed[] = {
        "*", "https://*", "https://a.*.test", "https://a.test/", "a.test", "https://a.test:443", ""};
    for (size_t i = 0; i < COUNT(malformed); i++)
        assert_false(push_service_is_well_formed(malformed[i]));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_is_encrypted_as_in_the_rfcs_example),
        cmocka_unit_test(a_browsers_key_must_be_on_the_curve),
        cmocka_unit_test(only_the_listed_services_are_allowed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
